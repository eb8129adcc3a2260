// Generated from the protocol crate by `npm run types`. Do not edit.

export type Anything =
  | AboutPlayer
  | Account
  | Accusation
  | Act
  | Action
  | ActionKind
  | Announcement
  | Benched
  | Bot
  | BotFilter
  | BotProfile
  | Bots
  | BrowserSession
  | Card
  | Cell
  | Chat
  | ChatHistory
  | ClientMessage
  | Clock
  | ClueAction
  | ClueOptions
  | ClueRefereeAction
  | ClueRefereeOptions
  | ClueRefereeView
  | ClueView
  | Column
  | Configure
  | ConnectFourAction
  | ConnectFourOptions
  | ConnectFourView
  | Create
  | Deck
  | Declined
  | DeleteAccount
  | Done
  | ErrorCode
  | FinishedRound
  | ForGame
  | Game
  | Gone
  | Hello
  | History
  | HistoryPoint
  | InLobby
  | Invitation
  | Invite
  | KnownPlayer
  | Leaderboard
  | Left
  | LeftReason
  | List
  | Lobbies
  | Lobby
  | LobbyCode
  | LogEntry
  | MatchReport
  | NewReport
  | Nothing
  | Occupant
  | OperatorAnswer
  | OperatorRequest
  | Outcome
  | Part
  | Player
  | PlayerId
  | PlayerName
  | PlayerRecord
  | Profile
  | Queued
  | RatedPlayer
  | Rating
  | Reason
  | Record
  | Referee
  | Refusal
  | Rename
  | Report
  | RequestId
  | Review
  | ReviewedStep
  | Revoke
  | Room
  | RoundId
  | RoundOdds
  | RoundPage
  | RoundSummary
  | RuleOptions
  | Say
  | Seat
  | SeatAction
  | ServerMessage
  | SessionRequest
  | SetPassword
  | Solution
  | SprtReport
  | Standing
  | Standings
  | State
  | Step
  | StepOdds
  | Suggestion
  | Suspect
  | Tally
  | Term
  | Theory
  | Thrown
  | Token
  | TokenRecord
  | Unseat
  | Verdict
  | View
  | Weapon
  | Welcome
  | Withdrawal;
/**
 * A player's name: 1 to 32 characters, unique whatever its case.
 */
export type PlayerName = string;
/**
 * Where.
 */
export type Room =
  | "kitchen"
  | "ballroom"
  | "conservatory"
  | "dining_room"
  | "cellar"
  | "billiard_room"
  | "library"
  | "lounge"
  | "hall"
  | "study";
/**
 * A player's place in a round, counted from 0.
 */
export type Seat = number;
/**
 * Who did it.
 */
export type Suspect = "scarlett" | "mustard" | "white" | "green" | "peacock" | "plum";
/**
 * With what.
 */
export type Weapon = "dagger" | "candlestick" | "revolver" | "rope" | "lead_pipe" | "spanner";
/**
 * What a seat does when asked.
 */
export type Action = ConnectFourAction | ClueAction | ClueRefereeAction;
/**
 * What a seat does in Connect Four.
 */
export type ConnectFourAction = {
  /**
   * Into this column.
   */
  column: Column;
  type: "drop";
};
/**
 * A column, counted from 1 at the left.
 */
export type Column = number;
/**
 * What a seat does in Clue.
 */
export type ClueAction =
  | (Solution & {
      type: "suggest";
    })
  | (Solution & {
      type: "accuse";
    })
  | {
      /**
       * One of `showable`.
       */
      card: Card;
      type: "show";
    }
  | {
      type: "pass";
    };
/**
 * Any card.
 */
export type Card = Suspect | Weapon | Room;
/**
 * What a seat does in the referee game.
 */
export type ClueRefereeAction = Solution & {
  type: "theory";
};
/**
 * A lobby's code: eight characters that cannot be misread, in any case.
 */
export type LobbyCode = string;
/**
 * Numbers the decisions asked for in a lobby. It never repeats, across rounds too.
 */
export type Step = number;
/**
 * The `type` of a Clue action. An open set: expect other values.
 */
export type ActionKind = string;
/**
 * A set of rules. An open set: expect other values.
 */
export type Game = string;
/**
 * A player's public id. It opens nothing: only a token does.
 */
export type PlayerId = string;
/**
 * The secret that brings a player back.
 */
export type Token = string;
/**
 * A request as it is sent.
 */
export type ClientMessage = {
  /**
   * Repeated as `re` in the answer.
   */
  id?: RequestId | null;
} & ClientMessage1;
/**
 * The `id` that a client gives a request, which the answer repeats as `re`.
 */
export type RequestId = number;
export type ClientMessage1 =
  | (Hello & {
      type: "hello";
    })
  | (List & {
      type: "list";
    })
  | (BotFilter & {
      type: "bots";
    })
  | (Create & {
      type: "create";
    })
  | (InLobby & {
      type: "join";
    })
  | (InLobby & {
      type: "watch";
    })
  | (Invite & {
      type: "invite";
    })
  | (InLobby & {
      type: "decline";
    })
  | (Configure & {
      type: "configure";
    })
  | (Unseat & {
      type: "unseat";
    })
  | (InLobby & {
      type: "start";
    })
  | (InLobby & {
      type: "leave";
    })
  | (InLobby & {
      type: "resign";
    })
  | (InLobby & {
      type: "rematch";
    })
  | (InLobby & {
      type: "ready";
    })
  | (InLobby & {
      type: "unready";
    })
  | (ForGame & {
      type: "queue";
    })
  | (ForGame & {
      type: "ladder";
    })
  | (ForGame & {
      type: "unqueue";
    })
  | (Act & {
      type: "act";
    })
  | (Say & {
      type: "chat";
    })
  | (InLobby & {
      type: "chat_history";
    })
  | (Nothing & {
      type: "account";
    })
  | (Rename & {
      type: "rename";
    })
  | (SetPassword & {
      type: "set_password";
    })
  | (Revoke & {
      type: "revoke";
    })
  | (DeleteAccount & {
      type: "delete_account";
    })
  | (AboutPlayer & {
      type: "mute";
    })
  | (AboutPlayer & {
      type: "unmute";
    })
  | (NewReport & {
      type: "report";
    })
  | (Nothing & {
      type: "ping";
    });
/**
 * A game's options. An unknown key is refused.
 */
export type RuleOptions = ConnectFourOptions | ClueOptions | ClueRefereeOptions;
/**
 * How much Jack tells. An open set: expect other values.
 */
export type Referee = string;
/**
 * One of the three parts of a solution.
 */
export type Part = "suspect" | "weapon" | "room";
/**
 * Something said at the table. An open set: skip entries of other types.
 */
export type LogEntry =
  | (Suggestion & {
      type: "suggestion";
    })
  | (Accusation & {
      type: "accusation";
    });
/**
 * The kind of a refusal. An open set: expect other values.
 */
export type ErrorCode = string;
/**
 * Why a round ended. An open set: expect other values.
 */
export type Reason = string;
/**
 * A round's id, under which it is kept.
 */
export type RoundId = string;
/**
 * All that one seat, or a watcher, may know of a round. `game` says how it reads.
 */
export type View = ConnectFourView | ClueView | ClueRefereeView;
/**
 * Why a client is no longer in a lobby. An open set: expect other values.
 */
export type LeftReason = string;
/**
 * An option that players agree to. An open set: expect other values.
 */
export type Term = string;
/**
 * The answer from `/api/operator`.
 */
export type OperatorAnswer =
  | {
      type: "ok";
    }
  | {
      /**
       * Whether others match too.
       */
      more: boolean;
      /**
       * The first hundred.
       */
      players: PlayerRecord[];
      type: "players";
    }
  | {
      /**
       * The first hundred, by code.
       */
      lobbies: Lobby[];
      /**
       * Whether others match too.
       */
      more: boolean;
      type: "lobbies";
    }
  | {
      /**
       * Whether there are others.
       */
      more: boolean;
      /**
       * The first hundred.
       */
      reports: Report[];
      type: "reports";
    };
/**
 * What is posted to `/api/operator`. A `player` is a name or an id.
 */
export type OperatorRequest =
  | {
      /**
       * Only those who are banned.
       */
      banned?: boolean;
      /**
       * Part of a name.
       */
      search?: string;
      type: "players";
    }
  | {
      /**
       * A lobby's code, or the name of a player in it.
       */
      search?: string;
      type: "lobbies";
    }
  | {
      /**
       * Those that have been dealt with, in place of the open ones.
       */
      resolved?: boolean;
      type: "reports";
    }
  | {
      /**
       * Its id.
       */
      report: string;
      type: "resolve";
    }
  | {
      /**
       * Whom.
       */
      player: string;
      /**
       * What the player is told.
       */
      reason?: string | null;
      type: "ban";
    }
  | {
      /**
       * Whom.
       */
      player: string;
      type: "unban";
    }
  | {
      /**
       * Whose.
       */
      player: string;
      type: "mute";
    }
  | {
      /**
       * Whom.
       */
      player: string;
      type: "unmute";
    }
  | {
      /**
       * A name that is free.
       */
      name: string;
      /**
       * Whose.
       */
      player: string;
      type: "rename";
    }
  | {
      /**
       * Whose.
       */
      player: string;
      type: "delete";
    }
  | {
      /**
       * Which lobby.
       */
      lobby: LobbyCode;
      type: "end";
    }
  | {
      /**
       * How soon the server will be restarted.
       */
      restart_in_ms?: number | null;
      /**
       * Plain text.
       */
      text?: string | null;
      type: "announce";
    };
/**
 * What a mistake cost.
 */
export type Thrown = "win" | "draw";
/**
 * A message as it is sent.
 */
export type ServerMessage = {
  /**
   * The `id` of the request that this answers.
   */
  re?: RequestId | null;
} & ServerMessage1;
export type ServerMessage1 =
  | (Welcome & {
      type: "welcome";
    })
  | (Done & {
      type: "ok";
    })
  | (Refusal & {
      type: "error";
    })
  | (Lobbies & {
      type: "lobbies";
    })
  | (Lobby & {
      type: "listed";
    })
  | (Gone & {
      type: "unlisted";
    })
  | (Bots & {
      type: "bots";
    })
  | (Lobby & {
      type: "lobby";
    })
  | (Left & {
      type: "left";
    })
  | (Invitation & {
      type: "invited";
    })
  | (Gone & {
      type: "uninvited";
    })
  | (Declined & {
      type: "declined";
    })
  | (Declined & {
      type: "rematch_declined";
    })
  | (Queued & {
      type: "queued";
    })
  | (State & {
      type: "state";
    })
  | (Chat & {
      type: "chat";
    })
  | (ChatHistory & {
      type: "chat_history";
    })
  | (Announcement & {
      type: "announcement";
    })
  | (Benched & {
      type: "benched";
    })
  | (Account & {
      type: "account";
    });
/**
 * What a page posts to `/api/session`.
 */
export type SessionRequest =
  | {
      type: "read";
    }
  | {
      /**
       * From a `welcome`.
       */
      token: Token;
      type: "add";
    }
  | {
      /**
       * Null for none. The browser keeps all its tokens.
       */
      player?: PlayerId | null;
      type: "use";
    }
  | {
      /**
       * Whose token.
       */
      player: PlayerId;
      type: "forget";
    };
/**
 * What a test has decided.
 */
export type Verdict = "H0" | "H1" | "undecided";

/**
 * A request that names only a player.
 */
export interface AboutPlayer {
  /**
   * The name, in any case.
   */
  player: string;
}
/**
 * What only the player may know of an account.
 */
export interface Account {
  /**
   * Whether a password has been set.
   */
  has_password: boolean;
  /**
   * Those whom the player does not hear.
   */
  muted: PlayerName[];
  /**
   * Oldest first.
   */
  tokens: TokenRecord[];
}
/**
 * A token, without its secret.
 */
export interface TokenRecord {
  /**
   * When it was given out, in milliseconds since 1970.
   */
  created_ms: number;
  /**
   * Whether this connection came in by it.
   */
  current: boolean;
  /**
   * What to revoke it by.
   */
  token_id: string;
  /**
   * When it last brought the player back, to the hour.
   */
  used_ms: number;
}
/**
 * An accusation.
 */
export interface Accusation {
  /**
   * Whether they are the ones in the envelope.
   */
  correct: boolean;
  /**
   * Where.
   */
  room: Room;
  /**
   * Who made it.
   */
  seat: Seat;
  /**
   * Who.
   */
  suspect: Suspect;
  /**
   * With what.
   */
  weapon: Weapon;
}
/**
 * An answer to a step. Repeating one's last accepted one is harmless.
 */
export interface Act {
  /**
   * What the seat does.
   */
  action: Action;
  /**
   * In which lobby.
   */
  lobby: LobbyCode;
  /**
   * The `step` of the state that asked.
   */
  step: Step;
}
/**
 * A card of each part: what is in the envelope, or a guess at it.
 */
export interface Solution {
  /**
   * Where.
   */
  room: Room;
  /**
   * Who.
   */
  suspect: Suspect;
  /**
   * With what.
   */
  weapon: Weapon;
}
/**
 * The operator's word to everyone. It replaces the one before, and ends with the server's process.
 */
export interface Announcement {
  /**
   * How soon the server will be restarted.
   */
  restart_in_ms: number | null;
  /**
   * Plain text. With neither field, the announcement is withdrawn.
   */
  text: string | null;
}
/**
 * A rest from a ladder. The bot stays entered, and need do nothing.
 */
export interface Benched {
  /**
   * For how much longer. Null when it has played all its rounds against those who are there.
   */
  for_ms: number | null;
  /**
   * Which ladder.
   */
  game: Game;
  /**
   * Why, for people.
   */
  message: string;
}
/**
 * A bot that can be invited.
 */
export interface Bot {
  /**
   * What it says of itself.
   */
  about: string;
  /**
   * Whether it is playing as many rounds as it can.
   */
  busy: boolean;
  /**
   * What it plays.
   */
  games: Game[];
  /**
   * Whether the server itself runs it.
   */
  house: boolean;
  /**
   * What to invite it by.
   */
  name: PlayerName;
}
/**
 * Which bots to list.
 */
export interface BotFilter {
  /**
   * Only those that play this game.
   */
  game?: Game | null;
}
/**
 * What a bot says of itself.
 */
export interface BotProfile {
  /**
   * A line for people who choose an opponent.
   */
  about?: string | null;
  /**
   * The games that it can be invited to: all, if none is named.
   */
  games?: Game[];
  /**
   * Tells one running process from another. While one is connected, another is refused, since
   * both would answer the same steps.
   */
  instance?: string | null;
  /**
   * With this many running rounds it is listed as busy.
   */
  max_concurrent?: number | null;
  /**
   * Names the one lobby in which this process plays. Processes that name different ones may be
   * connected together.
   */
  only_in?: string | null;
  /**
   * Tells one build of it from another.
   */
  version?: string | null;
}
/**
 * The bots that are online.
 */
export interface Bots {
  /**
   * House bots first, from the gentlest; then the rest by name.
   */
  bots: Bot[];
}
/**
 * `/api/session`: what a browser's cookies hold.
 */
export interface BrowserSession {
  /**
   * Who the browser plays as. If that player is not among `players`, the browser has been signed
   * out.
   */
  current: PlayerId | null;
  /**
   * Those whose tokens still work.
   */
  players: KnownPlayer[];
}
/**
 * A player whose token a browser holds.
 */
export interface KnownPlayer {
  /**
   * For a banned player, the refusal with the operator's reason.
   */
  ban: string | null;
  /**
   * Who it is.
   */
  player: Player;
  /**
   * For `hello`.
   */
  token: Token;
}
/**
 * A person or a bot.
 */
export interface Player {
  /**
   * Whether it is a program.
   */
  bot: boolean;
  /**
   * Public, and the same for good.
   */
  id: PlayerId;
  /**
   * The player may change it.
   */
  name: PlayerName;
}
/**
 * A place on the board.
 */
export interface Cell {
  /**
   * From 1 at the left.
   */
  column: Column;
  /**
   * From 1 at the bottom.
   */
  row: number;
}
/**
 * A line of chat.
 */
export interface Chat {
  /**
   * When it was said, in milliseconds since 1970.
   */
  at_ms: number;
  /**
   * Who said it.
   */
  from: PlayerName;
  /**
   * The same in `chat` and in `chat_history`.
   */
  line_id: string;
  /**
   * In which lobby.
   */
  lobby: LobbyCode;
  /**
   * Plain text, never markup.
   */
  text: string;
}
/**
 * A lobby's newest lines of chat, without those of players whom the client has muted.
 */
export interface ChatHistory {
  /**
   * Oldest first.
   */
  lines: Chat[];
  /**
   * Of which lobby.
   */
  lobby: LobbyCode;
}
/**
 * With neither name nor token, the connection is a visitor.
 */
export interface Hello {
  /**
   * Marks the player as a program, and lists it under `bots`.
   */
  bot?: BotProfile | null;
  /**
   * Where the server has a join key: needed without a token or a password.
   */
  join_key?: Token | null;
  /**
   * A free name to claim.
   */
  name?: string | null;
  /**
   * With `name`, brings back a player who has set one.
   */
  password?: Token | null;
  /**
   * Always 1.
   */
  protocol: number;
  /**
   * Brings a player back. It wins over `name`.
   */
  token?: Token | null;
}
/**
 * Which public lobbies to list.
 */
export interface List {
  /**
   * The `next` of the page before.
   */
  after?: LobbyCode | null;
  /**
   * True starts `listed` and `unlisted`, and false stops them.
   */
  follow?: boolean | null;
  /**
   * Only this game's.
   */
  game?: Game | null;
}
/**
 * A new lobby.
 */
export interface Create {
  /**
   * Null for none.
   */
  clock?: Clock | null;
  /**
   * What is played there.
   */
  game: Game;
  /**
   * The names of players to invite.
   */
  invite?: string[] | null;
  /**
   * Leave it out of the list.
   */
  private?: boolean | null;
  /**
   * Rate its rounds.
   */
  rated?: boolean | null;
  /**
   * The game's options.
   */
  rules?: RuleOptions | null;
  /**
   * The host's seat, or null to host as a watcher.
   */
  seat?: Seat | null;
  /**
   * How many play.
   */
  seat_count?: number | null;
}
/**
 * A time control, the same for every seat.
 */
export interface Clock {
  /**
   * The time that a seat starts with.
   */
  bank_ms?: number;
  /**
   * Free time for each decision, before the bank starts to run.
   */
  delay_ms?: number;
  /**
   * Added to the bank after each action.
   */
  increment_ms?: number;
}
/**
 * The `rules` of a Connect Four lobby.
 */
export interface ConnectFourOptions {
  /**
   * Columns already played when the round starts, like "44".
   */
  opening?: string;
}
/**
 * The `rules` of a Clue lobby.
 */
export interface ClueOptions {
  /**
   * Play with the cellar as a tenth room.
   */
  cellar?: boolean;
}
/**
 * The `rules` of a referee game's lobby.
 */
export interface ClueRefereeOptions {
  /**
   * How much Jack tells.
   */
  referee?: Referee;
}
/**
 * A request that names only a lobby.
 */
export interface InLobby {
  /**
   * Which lobby.
   */
  lobby: LobbyCode;
}
/**
 * An invitation to send.
 */
export interface Invite {
  /**
   * To which lobby.
   */
  lobby: LobbyCode;
  /**
   * The guest's name, in any case.
   */
  player: string;
}
/**
 * New options for a lobby.
 */
export interface Configure {
  /**
   * Null for none.
   */
  clock?: Clock | null;
  /**
   * The names of players to invite.
   */
  invite?: string[] | null;
  /**
   * Which lobby.
   */
  lobby: LobbyCode;
  /**
   * Leave it out of the list.
   */
  private?: boolean | null;
  /**
   * Rate its rounds.
   */
  rated?: boolean | null;
  /**
   * The game's options.
   */
  rules?: RuleOptions | null;
  /**
   * The host's seat, or null to host as a watcher.
   */
  seat?: Seat | null;
  /**
   * How many play.
   */
  seat_count?: number | null;
}
/**
 * A seat to free.
 */
export interface Unseat {
  /**
   * In which lobby.
   */
  lobby: LobbyCode;
  /**
   * Which seat.
   */
  seat: Seat;
}
/**
 * A request that names only a game.
 */
export interface ForGame {
  /**
   * Which game.
   */
  game: Game;
}
/**
 * A line of chat to send.
 */
export interface Say {
  /**
   * To which lobby.
   */
  lobby: LobbyCode;
  /**
   * 1 to 500 characters, unless the operator has changed that.
   */
  text: string;
}
/**
 * A request with no fields.
 */
export interface Nothing {}
/**
 * A new name.
 */
export interface Rename {
  /**
   * One that is free.
   */
  name: string;
}
/**
 * A password to sign in with elsewhere.
 */
export interface SetPassword {
  /**
   * The password until now, if there is one.
   */
  current?: Token | null;
  /**
   * 8 to 256 characters.
   */
  password: Token;
}
/**
 * A token to revoke.
 */
export interface Revoke {
  /**
   * As `account` lists it.
   */
  token_id: string;
}
/**
 * The end of an account.
 */
export interface DeleteAccount {
  /**
   * The password, if there is one.
   */
  current?: Token | null;
}
/**
 * A complaint to the operator.
 */
export interface NewReport {
  /**
   * Where it happened. The operator then sees that lobby's chat.
   */
  lobby?: LobbyCode | null;
  /**
   * Whom it is about: a name or an id.
   */
  player: string;
  /**
   * What happened, in 1 to 500 characters.
   */
  reason: string;
}
/**
 * A round of the referee game as one viewer knows it.
 */
export interface ClueRefereeView {
  /**
   * Each seat's theories, once the round has ended.
   */
  all_theories?: Theory[][] | null;
  /**
   * How many theories each seat has put.
   */
  counts: number[];
  /**
   * The cards in play, with all ten rooms.
   */
  deck: Deck;
  /**
   * The solution, once the round has ended.
   */
  envelope?: Solution | null;
  /**
   * `["theory"]` for the seat to move, and otherwise empty.
   */
  legal: string[];
  /**
   * The seats that resigned or ran out of time, if any have.
   */
  out?: Seat[];
  /**
   * How much Jack tells.
   */
  referee: Referee;
  /**
   * The viewer's own theories: none for a watcher.
   */
  theories: Theory[];
}
/**
 * A theory, with Jack's answer.
 */
export interface Theory {
  /**
   * Where.
   */
  room: Room;
  /**
   * Who.
   */
  suspect: Suspect;
  /**
   * With what.
   */
  weapon: Weapon;
  /**
   * The parts that Jack called wrong: none for the right theory.
   */
  wrong: Part[];
}
/**
 * The cards that a round is played with, in deck order.
 */
export interface Deck {
  /**
   * Nine, or ten with the cellar.
   */
  rooms: Room[];
  /**
   * Always six.
   */
  suspects: Suspect[];
  /**
   * Always six.
   */
  weapons: Weapon[];
}
/**
 * A round of Clue as one viewer knows it.
 */
export interface ClueView {
  /**
   * True while the refuter of the newest suggestion has yet to show a card.
   */
  awaiting_card?: boolean;
  /**
   * The cards in play.
   */
  deck: Deck;
  /**
   * The solution, once the round has ended.
   */
  envelope?: Solution | null;
  /**
   * The viewer's cards: none for a watcher.
   */
  hand: Card[];
  /**
   * How many cards each hand has. With two seats there is a third hand.
   */
  hand_sizes: number[];
  /**
   * Every hand, once the round has ended.
   */
  hands?: Card[][] | null;
  /**
   * What the viewer may do: empty unless it is to move.
   */
  legal: ActionKind[];
  /**
   * Everything that has been said, oldest first.
   */
  log: LogEntry[];
  /**
   * The hands that take no more turns. They still refute.
   */
  out: Seat[];
  /**
   * The cards that the viewer may show: empty unless it must show one.
   */
  showable: Card[];
}
/**
 * A suggestion, and who could refute it.
 */
export interface Suggestion {
  /**
   * The card shown: only for the suggester and the refuter, until the round ends.
   */
  card?: Card | null;
  /**
   * The hands that hold none of them, in the order asked.
   */
  passed: Seat[];
  /**
   * The first hand that holds one: null where nobody could refute.
   */
  refuter: Seat | null;
  /**
   * Where.
   */
  room: Room;
  /**
   * Who made it.
   */
  seat: Seat;
  /**
   * Who.
   */
  suspect: Suspect;
  /**
   * With what.
   */
  weapon: Weapon;
}
/**
 * A round of Connect Four, which has no secrets.
 */
export interface ConnectFourView {
  /**
   * The rows, top first: `x` is seat 0, `o` is seat 1, and `.` is empty.
   */
  board: string[];
  /**
   * The columns that the viewer may play: empty unless it is to move.
   */
  legal: Column[];
  /**
   * The discs that won the round, once some have.
   */
  line?: Cell[];
  /**
   * The columns played so far, the opening included.
   */
  moves: string;
}
/**
 * A refusal of an invitation, or of a rematch.
 */
export interface Declined {
  /**
   * To which lobby.
   */
  lobby: LobbyCode;
  /**
   * Who declined.
   */
  player: PlayerName;
}
/**
 * Nothing more to say.
 */
export interface Done {}
/**
 * `/api/rounds/ID`: a finished round.
 */
export interface FinishedRound {
  /**
   * What the seats did, in order.
   */
  actions: SeatAction[];
  /**
   * Null for none.
   */
  clock: Clock | null;
  /**
   * How long each of those took.
   */
  elapsed_ms: number[];
  /**
   * When it ended, in milliseconds since 1970.
   */
  ended_ms: number;
  /**
   * What was played.
   */
  game: Game;
  /**
   * Where it was played.
   */
  lobby: LobbyCode;
  /**
   * How it ended.
   */
  outcome: Outcome;
  /**
   * Who had each seat.
   */
  players: PlayerName[];
  /**
   * Whether it is left out of lists.
   */
  private: boolean;
  /**
   * Whether it was rated.
   */
  rated: boolean;
  /**
   * Its id.
   */
  round: RoundId;
  /**
   * The game's options.
   */
  rules: RuleOptions;
  /**
   * In a list of one player's rounds, that player's seat.
   */
  seat?: Seat | null;
  /**
   * When it started, in milliseconds since 1970.
   */
  started_ms: number;
  /**
   * True for a private round in its player's own list.
   */
  unlisted?: boolean;
  /**
   * In a ladder's round, each seat's version.
   */
  versions?: string[] | null;
  /**
   * The final view, which hides nothing.
   */
  view: View;
  /**
   * The seats that gave up or were timed out, in order.
   */
  withdrawals: Withdrawal[];
}
/**
 * An action in a finished round.
 */
export interface SeatAction {
  /**
   * What it did.
   */
  action: Action;
  /**
   * Who acted.
   */
  seat: Seat;
}
/**
 * Who won a round, and why it ended.
 */
export interface Outcome {
  /**
   * Why it ended.
   */
  reason: Reason;
  /**
   * Empty for a draw.
   */
  winners: Seat[];
}
/**
 * A seat's going from a round.
 */
export interface Withdrawal {
  /**
   * How many actions came before it.
   */
  after_actions: number;
  /**
   * In Clue, how many entries of the view's `log` came before it.
   */
  after_entries: number;
  /**
   * `resigned`, `timeout` or `abandoned`, or how its program failed.
   */
  reason: Reason;
  /**
   * Who went.
   */
  seat: Seat;
}
/**
 * A lobby to forget.
 */
export interface Gone {
  /**
   * Which lobby.
   */
  lobby: LobbyCode;
}
/**
 * `/api/ladders/GAME/history`: how the ratings have moved.
 */
export interface History {
  /**
   * Oldest first.
   */
  points: HistoryPoint[];
}
/**
 * The ratings as they once stood.
 */
export interface HistoryPoint {
  /**
   * When the last of those ended, in milliseconds since 1970.
   */
  at_ms: number;
  /**
   * Of the version that each player had then.
   */
  ratings: {
    [k: string]: number;
  };
  /**
   * After this many rounds.
   */
  rounds: number;
}
/**
 * An invitation, with the terms on which to judge it.
 */
export interface Invitation {
  /**
   * Null for none.
   */
  clock: Clock | null;
  /**
   * Who sent it.
   */
  from: PlayerName;
  /**
   * What is played there.
   */
  game: Game;
  /**
   * To which lobby.
   */
  lobby: LobbyCode;
  /**
   * Whether the lobby is private.
   */
  private: boolean;
  /**
   * Whether its rounds are rated.
   */
  rated: boolean;
  /**
   * The game's options.
   */
  rules: RuleOptions;
  /**
   * How many play.
   */
  seat_count: number;
}
/**
 * `/api/leaderboard/GAME`: the people with the highest ratings.
 */
export interface Leaderboard {
  /**
   * Best first, and those with provisional ratings after all others.
   */
  players: RatedPlayer[];
}
/**
 * A row of a leaderboard.
 */
export interface RatedPlayer {
  /**
   * Who it is.
   */
  player: Player;
  /**
   * In the leaderboard's game.
   */
  rating: Rating;
}
/**
 * A player's Glicko-2 rating in one game.
 */
export interface Rating {
  /**
   * The truth is within twice this of it, 95 times in 100.
   */
  deviation: number;
  /**
   * Which game.
   */
  game: Game;
  /**
   * Whether it is still too unsure to go by.
   */
  provisional: boolean;
  /**
   * Everyone starts at 1500.
   */
  rating: number;
  /**
   * How many rated rounds it rests on.
   */
  rounds: number;
}
/**
 * The end of a stay in a lobby.
 */
export interface Left {
  /**
   * Which lobby.
   */
  lobby: LobbyCode;
  /**
   * Why.
   */
  reason: LeftReason;
}
/**
 * A page of public lobbies, in the order of their codes.
 */
export interface Lobbies {
  /**
   * This page.
   */
  lobbies: Lobby[];
  /**
   * The `after` for the next page: null on the last.
   */
  next: LobbyCode | null;
}
/**
 * A place where rounds are played one after another. It is sent again on every change.
 */
export interface Lobby {
  /**
   * Null for none.
   */
  clock: Clock | null;
  /**
   * What is played here.
   */
  game: Game;
  /**
   * Who may configure it, start it and free seats, unless it is `matched`. While the host is
   * away, a seated person stands in.
   */
  host: PlayerName;
  /**
   * Who has been invited and has not answered, if anyone.
   */
  invited?: PlayerName[];
  /**
   * Whether a ladder opened it, for one round.
   */
  ladder?: boolean;
  /**
   * Its code.
   */
  lobby: LobbyCode;
  /**
   * Whether quick match opened it. Its players are equals, and nobody else can take a seat.
   */
  matched?: boolean;
  /**
   * Whether that round is still running.
   */
  playing: boolean;
  /**
   * Whether it is left out of the list.
   */
  private: boolean;
  /**
   * Whether its rounds are rated.
   */
  rated: boolean;
  /**
   * The running round, or else the last one.
   */
  round: RoundId | null;
  /**
   * The game's options.
   */
  rules: RuleOptions;
  /**
   * Null where a seat is free.
   */
  seats: (Occupant | null)[];
  /**
   * Whether the host has chosen the order since the last round, so that a rematch keeps it.
   */
  seats_chosen?: boolean;
  /**
   * How many are watching.
   */
  watchers: number;
}
/**
 * A player in a seat.
 */
export interface Occupant {
  /**
   * Whether it is a program.
   */
  bot: boolean;
  /**
   * The options that the host has changed since this player last agreed to play.
   */
  changed?: Term[];
  /**
   * Who it is.
   */
  name: PlayerName;
  /**
   * Whether the next round, which is timed, cannot start until this player says `ready`.
   */
  needs_ready?: boolean;
  /**
   * Whether it has a connection.
   */
  online: boolean;
  /**
   * Whether it has asked for another round.
   */
  rematch: boolean;
  /**
   * Whether this player has been gone or idle for so long that any seated player may `unseat`
   * them.
   */
  removable?: boolean;
  /**
   * Rounds won since the last newcomer sat down.
   */
  wins: number;
}
/**
 * A match of two, from the side of the first.
 */
export interface MatchReport {
  /**
   * Its estimate.
   */
  elo: number;
  /**
   * The entrant that was named first.
   */
  first: PlayerName;
  /**
   * Half the width of its 95% interval.
   */
  margin: number;
  /**
   * How many pairs of rounds scored 0, ½, 1, 1½ and 2.
   *
   * @minItems 5
   * @maxItems 5
   */
  pairs: [number, number, number, number, number];
  /**
   * The other.
   */
  second: PlayerName;
  /**
   * The likelihood that it is above zero.
   */
  superiority: number;
}
/**
 * A player as the operator sees one.
 */
export interface PlayerRecord {
  /**
   * Why, if the operator has said.
   */
  ban_reason: string | null;
  /**
   * Whether the player is shut out.
   */
  banned: boolean;
  /**
   * Whether it is a program.
   */
  bot: boolean;
  /**
   * When the name was claimed, in milliseconds since 1970.
   */
  created_ms: number;
  /**
   * Public, and the same for good.
   */
  id: PlayerId;
  /**
   * Whether the player's chat is refused.
   */
  muted: boolean;
  /**
   * The player may change it.
   */
  name: PlayerName;
  /**
   * Whether the player has a connection.
   */
  online: boolean;
  /**
   * Whether the player may use the operator's page.
   */
  operator: boolean;
  /**
   * When the player was last here, to the hour.
   */
  seen_ms: number | null;
}
/**
 * A player's complaint about another.
 */
export interface Report {
  /**
   * Whom it is about.
   */
  about: PlayerRecord;
  /**
   * When it was made, in milliseconds since 1970.
   */
  at_ms: number;
  /**
   * That lobby's chat as it was then, oldest first.
   */
  chat: Chat[];
  /**
   * Who made it.
   */
  from: Player;
  /**
   * What to resolve it by.
   */
  id: string;
  /**
   * Where it happened, if in a lobby.
   */
  lobby: LobbyCode | null;
  /**
   * In the reporter's words.
   */
  reason: string;
}
/**
 * `/api/players/NAME`: a profile.
 */
export interface Profile {
  /**
   * Whether it is a program.
   */
  bot: boolean;
  /**
   * When the name was claimed, in milliseconds since 1970.
   */
  created_ms: number;
  /**
   * Public, and the same for good.
   */
  id: PlayerId;
  /**
   * The player may change it.
   */
  name: PlayerName;
  /**
   * Whether it has a connection.
   */
  online: boolean;
  /**
   * For each game in which it has played a rated round.
   */
  ratings: Rating[];
  /**
   * Its public rounds, for each game that it has played.
   */
  records: Record[];
}
/**
 * A player's results in one game.
 */
export interface Record {
  /**
   * Rounds played to the end that nobody won.
   */
  draws: number;
  /**
   * Which game.
   */
  game: Game;
  /**
   * All other rounds.
   */
  losses: number;
  /**
   * Rounds won.
   */
  wins: number;
}
/**
 * The games for which a player waits for a quick match. All the player's connections are told.
 */
export interface Queued {
  /**
   * Empty when the player has been seated, or has stopped waiting.
   */
  games: Game[];
}
/**
 * Why a request was refused. It changed nothing, unless the code is `unavailable`.
 */
export interface Refusal {
  /**
   * For programs.
   */
  code: ErrorCode;
  /**
   * The request's `lobby`, if it had one.
   */
  lobby?: string | null;
  /**
   * For people: what was wrong, and what would be right.
   */
  message: string;
}
/**
 * `/api/rounds/ID/review`: the true value of every move of a finished round of Connect Four.
 */
export interface Review {
  /**
   * For each seat: of its moves at which a win or a draw could be thrown away, the share at which
   * it was not. Null if it had none.
   */
  accuracy: (number | null)[];
  /**
   * The position before each action, and the last one too if it was still open.
   */
  steps: ReviewedStep[];
}
/**
 * A position in a review.
 */
export interface ReviewedStep {
  /**
   * Null if the round ended here.
   */
  played: Column | null;
  /**
   * For that seat, the exact score of playing each column: null for a full one.
   */
  scores: (number | null)[];
  /**
   * Who is to move.
   */
  seat: Seat;
  /**
   * What that move threw away, if anything.
   */
  threw_away: Thrown | null;
}
/**
 * `/api/rounds/ID/odds?seat=N`: a seat's exact odds all through a finished round of Clue.
 */
export interface RoundOdds {
  /**
   * One for each of the round's states.
   */
  steps: StepOdds[];
  /**
   * The first of them at which one solution was left: null if there was none.
   */
  sure_from: number | null;
}
/**
 * The deals that agree with one state.
 */
export interface StepOdds {
  /**
   * For each card, in how many of them it is with each hand, and last in the envelope.
   */
  counts: {
    ballroom?: number[];
    billiard_room?: number[];
    candlestick?: number[];
    cellar?: number[];
    conservatory?: number[];
    dagger?: number[];
    dining_room?: number[];
    green?: number[];
    hall?: number[];
    kitchen?: number[];
    lead_pipe?: number[];
    library?: number[];
    lounge?: number[];
    mustard?: number[];
    peacock?: number[];
    plum?: number[];
    revolver?: number[];
    rope?: number[];
    scarlett?: number[];
    spanner?: number[];
    study?: number[];
    white?: number[];
  };
  /**
   * How many there are.
   */
  deals: number;
  /**
   * How many solutions they have between them.
   */
  solutions: number;
}
/**
 * `/api/rounds`: a page of finished rounds, newest first.
 */
export interface RoundPage {
  /**
   * The `after` for the next page: null on the last.
   */
  next: RoundId | null;
  /**
   * This page.
   */
  rounds: RoundSummary[];
}
/**
 * A finished round, without its course.
 */
export interface RoundSummary {
  /**
   * When it ended, in milliseconds since 1970.
   */
  ended_ms: number;
  /**
   * What was played.
   */
  game: Game;
  /**
   * How it ended.
   */
  outcome: Outcome;
  /**
   * Who had each seat.
   */
  players: PlayerName[];
  /**
   * Its id.
   */
  round: RoundId;
  /**
   * In a list of one player's rounds, that player's seat.
   */
  seat?: Seat | null;
  /**
   * True for a private round in its player's own list.
   */
  unlisted?: boolean;
}
/**
 * Who the connection is. A `lobby` and a `state` follow for each of its lobbies.
 */
export interface Welcome {
  /**
   * Where the player has a seat or is the host.
   */
  lobbies: LobbyCode[];
  /**
   * Whether the player may use the operator's page.
   */
  operator?: boolean;
  /**
   * Null for a visitor.
   */
  player: Player | null;
  /**
   * Always 1.
   */
  protocol: number;
  /**
   * Where other people reach this server, if it knows. It ends in a slash, so a lobby's link is
   * this and `l/CODE`.
   */
  public_url?: string | null;
  /**
   * Brings the player back: keep it, and keep it secret.
   */
  token: Token | null;
}
/**
 * A round as one viewer sees it. It is always whole, so a client needs no history.
 */
export interface State {
  /**
   * Null for none.
   */
  clock: Clock | null;
  /**
   * Each seat's bank as this state was sent.
   */
  clocks_ms: number[] | null;
  /**
   * How long until the bank of the seat to move starts to run, where that is not the
   * clock's whole `delay_ms`.
   */
  delay_left_ms?: number | null;
  /**
   * How `view` reads.
   */
  game: Game;
  /**
   * Where it is played.
   */
  lobby: LobbyCode;
  /**
   * Null while the round runs.
   */
  outcome: Outcome | null;
  /**
   * Who has each seat.
   */
  players: PlayerName[];
  /**
   * Its id.
   */
  round: RoundId;
  /**
   * The viewer's seat: null for a watcher.
   */
  seat: Seat | null;
  /**
   * What an `act` must name. Several states may share a step: answer it once.
   */
  step: Step;
  /**
   * Who is asked to act: null once there is an outcome.
   */
  to_move: Seat | null;
  /**
   * All that the viewer may know.
   */
  view: View;
  /**
   * The seats that have gone from the round, in order.
   */
  withdrawals?: Withdrawal[];
}
/**
 * Where a sequential probability ratio test stands.
 */
export interface SprtReport {
  /**
   * The lead under H0.
   */
  elo0: number;
  /**
   * The lead under H1.
   */
  elo1: number;
  /**
   * The log-likelihood ratio.
   */
  llr: number;
  /**
   * At this ratio H0 is accepted.
   */
  lower: number;
  /**
   * The kind of Elo: `normalised` or `logistic`.
   */
  model: string;
  /**
   * As in the match.
   *
   * @minItems 5
   * @maxItems 5
   */
  pairs: [number, number, number, number, number];
  /**
   * At this one H1 is.
   */
  upper: number;
  /**
   * Which was.
   */
  verdict: Verdict;
}
/**
 * One entrant's row.
 */
export interface Standing {
  /**
   * The cross-table: against each row, in their order. A draw is a round that favoured neither.
   */
  against: Tally[];
  draws: number;
  /**
   * Of its losses, those by failing, resigning, staying away or running out of time.
   */
  forfeits: number;
  /**
   * Its top.
   */
  high: number;
  losses: number;
  /**
   * The bottom of the 95% interval.
   */
  low: number;
  /**
   * In a game played alone, how many actions a win took it on average.
   */
  mean?: number | null;
  /**
   * Who it is.
   */
  name: PlayerName;
  /**
   * In Elo points.
   */
  rating: number;
  /**
   * How many it has played.
   */
  rounds: number;
  /**
   * Of its forfeits, those on time.
   */
  timeouts: number;
  /**
   * Its latest. Each version has a rating of its own.
   */
  version: string;
  wins: number;
  /**
   * And at most.
   */
  worst?: number | null;
}
/**
 * Results.
 */
export interface Tally {
  draws: number;
  losses: number;
  wins: number;
}
/**
 * `/api/ladders/GAME`: a ladder's table.
 */
export interface Standings {
  /**
   * What is played.
   */
  game: Game;
  /**
   * In a contest, the entrants that could not play, or not to the end.
   */
  left_out?: PlayerName[];
  /**
   * For a contest of two that is played in pairs.
   */
  match?: MatchReport | null;
  /**
   * What the ratings were fitted by, in words.
   */
  model: string;
  /**
   * How many of those went exactly like an earlier one, and so add nothing to the ratings.
   */
  repeats: number;
  /**
   * How many rounds it rests on.
   */
  rounds: number;
  /**
   * If that is a test.
   */
  sprt?: SprtReport | null;
  /**
   * Best first.
   */
  standings: Standing[];
}
