//! Rounds rebuilt from their records.

use parlour_protocol::http::{FinishedRound, RoundSummary, SeatAction};

use super::{ClockReading, CorruptRecord, FinishedRecord, Round, RoundInput, RoundRecord};

impl RoundRecord {
    /// Plays the round again, calling `visit` at the start and after each play.
    pub fn replay(
        self,
        mut visit: impl FnMut(&Round, ClockReading),
    ) -> Result<Round, CorruptRecord> {
        let mut round = Round::start(self.setup, self.players)?;
        visit(&round, ClockReading::default());
        for play in self.plays {
            let reading = round.apply(play)?;
            visit(&round, reading);
        }
        Ok(round)
    }
}

impl FinishedRecord {
    /// The round as the API shows it, without anything from its organiser's tag.
    pub fn publish(self) -> Result<FinishedRound, CorruptRecord> {
        let (mut actions, mut elapsed_ms) = (Vec::new(), Vec::new());
        for play in &self.record.plays {
            if let RoundInput::Act(seat, action) = &play.input {
                actions.push(SeatAction::new(*seat, action.clone()));
                elapsed_ms.push(play.elapsed_ms);
            }
        }
        let setup = self.record.setup.clone();
        let last = self.record.replay(|_, _| {})?.state(None, ClockReading::default());
        Ok(FinishedRound::builder()
            .summary(
                RoundSummary::builder()
                    .round(setup.id)
                    .game(setup.game)
                    .rules(setup.rules)
                    .players(last.players)
                    .outcome(self.outcome)
                    .ended_ms(self.ended_ms)
                    .build(),
            )
            .lobby(setup.lobby)
            .clock(setup.clock)
            .private(setup.private)
            .rated(setup.rated)
            .versions(None)
            .started_ms(setup.started_ms)
            .actions(actions)
            .elapsed_ms(elapsed_ms)
            .withdrawals(last.withdrawals)
            .view(last.view)
            .build())
    }
}
