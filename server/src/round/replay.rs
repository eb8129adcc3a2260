//! Rounds rebuilt from their facts.

use parlour_protocol::http::{FinishedRound, RoundSummary, SeatAction};

use super::{Corrupt, Deed, Facts, Finished, Reading, Round};

impl Facts {
    /// Plays the round again, calling `visit` at the start and after each play.
    pub fn replay(self, mut visit: impl FnMut(&Round, Reading)) -> Result<Round, Corrupt> {
        let mut round = Round::start(self.setup, self.players)?;
        visit(&round, Reading::default());
        for play in self.plays {
            let reading = round.apply(play)?;
            visit(&round, reading);
        }
        Ok(round)
    }
}

impl Finished {
    /// The round for anyone to read.
    pub fn publish(self) -> Result<FinishedRound, Corrupt> {
        let (mut actions, mut elapsed_ms) = (Vec::new(), Vec::new());
        for play in &self.facts.plays {
            if let Deed::Act(seat, action) = &play.deed {
                actions.push(SeatAction::new(*seat, action.clone()));
                elapsed_ms.push(play.elapsed_ms);
            }
        }
        let setup = self.facts.setup.clone();
        let last = self.facts.replay(|_, _| {})?.state(None, Reading::default());
        Ok(FinishedRound::builder()
            .summary(
                RoundSummary::builder()
                    .round(setup.id)
                    .game(setup.game)
                    .players(last.players)
                    .outcome(self.outcome)
                    .ended_ms(self.ended_ms)
                    .build(),
            )
            .lobby(setup.lobby)
            .rules(setup.rules)
            .clock(setup.clock)
            .private(setup.private)
            .rated(setup.rated)
            .versions(setup.ladder.map(|tag| tag.versions))
            .started_ms(setup.started_ms)
            .actions(actions)
            .elapsed_ms(elapsed_ms)
            .withdrawals(last.withdrawals)
            .view(last.view)
            .build())
    }
}
