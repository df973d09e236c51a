// The JSON that the server sends. Do not edit: run `python -m scripts.wire_types`.

export type Sent =
  | Table
  | Rules
  | Message
  | Awaited
  | Rematch
  | Me
  | Place
  | Challenge
  | Replay
  | Steps
  | Review
  | RoundReview
  | Hint
  | Advice
  | Option
  | Board
  | BoardAdvice
  | Exact
  | PuzzleOffer
  | Verdict
  | NetworkHint
  | OtherPlayer
  | SharedDeals;

export interface Table {
  code: string;
  seq: number;
  status: "waiting" | "playing" | "finished";
  seat: number | null;
  host: boolean;
  rules: Rules;
  seats: Seat[];
  view: View;
  previous: View | null;
  last: Last;
  sheet: SheetLine[];
  winners: number[] | null;
  ending: ("played" | "forfeit" | "abandoned") | null;
  closed: Closed | null;
  removed: boolean;
  rematch: string | null;
  rated: boolean;
  public: boolean;
  practice: boolean;
  takeback: Takeback | null;
  taken_back: boolean;
  clock: Clock | null;
  tournament: Fixture | null;
  deal: Promises;
}
export interface Seat {
  kind: "human" | "bot" | "open";
  side: number;
  name: string | null;
  username: string | null;
  bot: string | null;
  opponent: Opponent | null;
  reserved: boolean;
  timeouts: number;
  forfeited: string | null;
  bot_from: number[] | null;
  result: ("win" | "loss" | "draw") | null;
  rating: number | null;
  rating_change: number | null;
}
export interface Opponent {
  id: string;
  name: string;
}
export interface View {
  seat: number | null;
  turn: number | null;
  hand: string[];
  legal_actions: string[];
  scores: number[];
  lowest_wins: boolean;
  to_the_right: boolean;
  ties: number;
  first_tile: FirstTile | null;
  round: number;
  phase: string;
  equal_plays: {
    [k: string]: string[];
  };
  plays: {
    [k: string]: Play;
  };
  drawn: string[];
  hand_sizes: number[];
  boneyard: number;
  asleep: number;
  points: number[];
  ends: End[];
  layout: Laid[];
  moves: Move[];
  count: number[] | null;
  voids: number[][];
  matadors: Matadors | null;
  result: Result | null;
  refusals: Refusals;
}
/**
 * How the first tile came to the table, where nobody led it and it was not set aside.
 */
export interface FirstTile {
  seat: number | null;
  drawn: number;
}
/**
 * How the tile of a play would lie.
 */
export interface Play {
  tile: string;
  inner: number;
  outer: number;
  end: string | null;
  parent: string | null;
  seat: number | null;
  named_by: "tile" | "number" | "end";
}
export interface End {
  letter: string;
  pip: number;
  parent: string;
  owner: number | null;
  marked: boolean;
  due: boolean;
  asleep: boolean;
  dead: boolean;
  open: boolean;
  first: boolean;
  counts: number | null;
}
export interface Laid {
  tile: string;
  inner: number;
  outer: number;
  end: string | null;
  parent: string | null;
  seat: number | null;
}
export interface Move {
  seat: number;
  action: string;
  lacked: number[];
  awards: Award[];
  award_texts: AwardText[];
}
export interface Award {
  side: number;
  seat: number;
  reason: string;
  points: number;
  terms: number[];
}
export interface AwardText {
  label: string;
  arithmetic: string;
}
export interface Matadors {
  tiles: number[][];
  takes: (number | null)[];
  needed: string;
  voids: string[];
  lacked: {
    [k: string]: string;
  };
}
export interface Result {
  ending: string;
  winner: number | null;
  seat: number | null;
  points: number[];
  awards: Award[];
  award_texts: AwardText[];
  hands: string[][];
  weights: number[];
  tied: boolean;
  reset: boolean;
  verdict: string;
  sayings: Sayings;
}
/**
 * Empty where the game's players have no word of their own.
 */
export interface Sayings {
  blocked: string;
  loser: string;
}
export interface Refusals {
  out_of_turn: string;
  tiles: {
    [k: string]: string;
  };
  draw: string | null;
  ends: {
    [k: string]: string;
  };
}
export interface Last {
  kind: string;
  seat: number | null;
  action: string | null;
}
export interface SheetLine {
  round: number;
  winner: number | null;
  ending: string;
  points: number[];
  scores: number[];
}
export interface Closed {
  why: "left" | "expired" | "no-show" | "operator" | "decided";
  seat: number | null;
}
export interface Takeback {
  seq: number | null;
}
export interface Clock {
  seconds: number;
  left: number | null;
}
export interface Fixture {
  code: string;
  round: number;
  table: number;
  seconds_to_sit: number | null;
  seconds_left: number | null;
  on_time: boolean;
}
export interface Promises {
  commitment: string | null;
  next: string;
  proof: Proof | null;
  shared: boolean;
}
export interface Proof {
  round: number;
  commitment: string;
  secret: string;
  entropy: string[];
}
/**
 * A game's rules, fully resolved. Get them from `rules(name, **options)`.
 */
export interface Rules {
  variant: string;
  players: number;
  teams: boolean;
  max_pip: 6 | 9 | 12 | 15;
  hand_size: number;
  drop_blank: boolean;
  redeal: "never" | "no-double" | "five-doubles" | "four-doubles" | "five-doubles-or-suit";
  lead: "highest-double" | "lot" | "lowest-double" | "double-one";
  later_leads:
    | "highest-double"
    | "lot"
    | "rotate"
    | "winner"
    | "out"
    | "lowest-double"
    | "double-one"
    | "last-tile"
    | "winner-double";
  lead_after_tie: "afresh" | "other-side";
  may_yield: boolean;
  no_double: "any" | "heaviest";
  sporting: boolean;
  turned_up: boolean;
  centre_from: "set-aside" | "hand" | "highest";
  layout: "line" | "spinner" | "trains" | "feet" | "spinners";
  draw: "none" | "one" | "until-playable";
  reserve: number;
  chain: boolean;
  must_cover: boolean;
  matadors: boolean;
  draw_freely: boolean;
  open_tips: boolean;
  own_train_first: boolean;
  centre_arms: 4 | 6;
  scoring: "none" | "fives" | "fives-and-threes" | "headers" | "threes";
  claims: boolean;
  pase_corrido: number;
  opening_pass: number;
  tips_count: boolean;
  divided: boolean;
  first_score: number;
  both_out: boolean;
  block_winner: "side" | "player" | "nobody";
  tied_block: "nobody" | "leader" | "lightest-tile";
  payout: "pips" | "point" | "penalty" | "losers";
  collect: "opponents" | "difference" | "all";
  round_to: 1 | 3 | 5 | 10;
  round_each: boolean;
  tens: boolean;
  double_blank: number;
  lone_blank: number;
  lone_in: "hand" | "suit";
  out_point: number;
  carroca: number;
  la_e_lo: number;
  cruzada: number;
  carry_ties: boolean;
  capicua: number;
  chuchazo: number;
  prizes: number[];
  target: number | null;
  rounds: number | null;
  finish: "round" | "at-once" | "exact" | "bounce";
  resets: boolean;
}
export interface Message {
  id: number;
  player: number;
  seat: number | null;
  name: string;
  text: string | null;
  phrase: string | null;
  at: number;
}
export interface Awaited {
  tables: AwaitedTable[];
  challenges: boolean;
  tournament: AwaitedFixture;
  soon: boolean;
}
export interface AwaitedTable {
  code: string;
  rated: boolean;
  clock: boolean;
  your_turn: boolean;
}
/**
 * A tournament's table that is waiting for the player to sit down.
 */
export interface AwaitedFixture {
  name: string;
  round: number;
  table: string;
}
export interface Rematch {
  code: string;
  status: "waiting" | "playing" | "finished";
  state:
    | "wanted"
    | "asked"
    | "accepted"
    | "declined"
    | "you-declined"
    | "removed"
    | "withdrawn"
    | "you-withdrew"
    | "lapsed"
    | "begun"
    | "begun-without-you"
    | "over";
  name: string;
  text: string;
  button: ("ask" | "accept" | "go" | "watch" | "see") | null;
}
export interface Me {
  id: number;
  name: string;
  username: string | null;
  commitment: string;
}
/**
 * Where a player stands in the queue.
 */
export interface Place {
  status: "none" | "waiting-for-friend" | "waiting" | "matched";
  variant: string | null;
  pairs: boolean;
  invite: string | null;
  friend: string | null;
  friend_away: boolean;
  waited: number;
  offer_bot: boolean;
  table: string | null;
}
export interface Challenge {
  id: string;
  status: "open" | "accepted" | "declined" | "withdrawn" | "expired";
  sent: boolean;
  name: string;
  username: string | null;
  variant: string;
  clock: number | null;
  rated: boolean;
  left: number;
  table: string | null;
  text: string;
  terms: string;
}
export interface Replay {
  code: string;
  rules: Rules;
  seats: ReplaySeat[];
  rounds: ReplayRound[];
  points_rounds: ReplayPoints[];
  winners: number[] | null;
  forfeits: number[];
  on_time: boolean;
  taken_back: boolean;
}
export interface ReplaySeat {
  side: number;
  name: string | null;
  bot: string | null;
  opponent: Opponent | null;
}
export interface ReplayRound {
  number: number;
  actions: number;
  from_position: boolean;
  ending: string | null;
  ended_by: number | null;
  points: number[] | null;
  scores: number[] | null;
  sure_points: number[];
  sure_scores: number[];
  hidden: number[];
  unsure_before: number[];
  unsure_points: number[];
  verified: boolean | null;
  fault: string | null;
}
export interface ReplayPoints {
  number: number;
  points: number[];
  scores: number[] | null;
  sure_scores: number[];
}
export interface Steps {
  layout: Laid[];
  moves: Move[];
  steps: Step[];
}
export interface Step {
  view: Omit<View, "layout" | "moves">;
  laid: number;
  hands: (string | null)[][];
}
export interface Review {
  status: "none" | "working" | "done" | "failed";
  total: number;
  rounds: RoundReview[];
  players: Performance[];
}
/**
 * One player's match. A figure is `None` where nothing could be judged.
 */
export interface Performance {
  decisions: number;
  accuracy: number | null;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
  deal_luck: number | null;
  draw_luck: number | null;
}
export interface RoundReview {
  number: number;
  decisions: Decision[];
  luck: Luck[];
  moments: ChartPoint[];
  before: number[] | null;
  after: number[] | null;
  unknown: number;
}
/**
 * A turn at which the choice of action mattered.
 */
export interface Decision {
  round: number;
  at: number;
  seat: number;
  played: string;
  best: string;
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  chance: number;
  chance_error: number;
  chance_lost: number;
  chance_lost_error: number;
  points_lost: number;
  points_lost_error: number;
  close: boolean;
  loss: number;
  reason: string;
  also_close: string[];
}
/**
 * The points by which a hand or a drawn tile beat the average of the possible ones.
 */
export interface Luck {
  seat: number;
  at: number | null;
  points: number;
}
/**
 * The chance of winning the match, as the seat on turn could see it. A draw has none.
 */
export interface ChartPoint {
  at: number;
  seat: number;
  chance: number;
}
export interface Hint {
  seq: number;
  options: Option[];
  tiles: {
    [k: string]: number[];
  };
}
export interface Advice {
  seat: number;
  options: Option[];
}
/**
 * A legal action. Every `error` is half the width of a 95% interval.
 */
export interface Option {
  action: string;
  chance: number;
  chance_error: number;
  points: number;
  points_error: number;
  close: boolean;
  reason: string | null;
}
export interface Board {
  link: string;
  position: string;
  editing: boolean;
  problem: string | null;
  rules: Rules;
  names: string[];
  sides: number[];
  start: Start;
  lines: StudyMove[][];
  line: number;
  at: number;
  near: number;
  view: View;
  hands: (string | null)[][];
  choices: string[];
  draws: string[];
  outcome: string[];
}
export interface Start {
  turn: number;
  passed: number[][];
  marked: number[];
  ties: number;
  plays: string[];
}
export interface StudyMove {
  seat: number;
  text: string;
  end: JoinedEnd | null;
}
export interface JoinedEnd {
  pip: number;
  parent: string;
  owner: number | null;
}
export interface BoardAdvice {
  seat: number | null;
  options: Option[];
  tiles: {
    [k: string]: number[];
  };
}
export interface Exact {
  values: ExactValue[];
}
export interface ExactValue {
  action: string;
  points: number;
}
export interface PuzzleOffer {
  question: Question | null;
  none_left: string;
  rating: string;
  reader: string;
}
export interface Question {
  id: string;
  day: string;
  game: string;
  aim: string;
  rules: Rules;
  rules_card: string[][];
  tiles: string[];
  seats: PuzzleSeat[];
  view: View;
  earlier: EarlierView[];
  theme: string;
  tried: boolean;
  rated: boolean;
  origin: PuzzleOrigin | null;
}
export interface PuzzleSeat {
  side: number;
  name: string;
}
export interface EarlierView {
  view: Omit<View, "layout" | "moves">;
  laid: number;
}
export interface PuzzleOrigin {
  text: string;
  link: string;
}
export interface Verdict {
  solved: boolean;
  played: string;
  plays: PuzzlePlay[];
  themes: PuzzleTheme[];
  played_in_match: string;
  puzzle_rating: number | null;
  first_played: string;
  first_solved: boolean;
  rating: string;
  change: number | null;
  board_link: string;
}
export interface PuzzlePlay {
  action: string;
  chance: number;
  chance_error: number;
  points: number;
  points_error: number;
  accepted: boolean;
  reason: string;
}
export interface PuzzleTheme {
  key: string;
  name: string;
  lesson: string;
}
export interface NetworkHint {
  seq: number;
  options: NetworkChoice[];
  tiles: {
    [k: string]: number[];
  };
}
export interface NetworkChoice {
  action: string;
  reason: string;
}
export interface OtherPlayer {
  id: number;
  name: string;
  blocked: boolean;
}
export interface SharedDeals {
  round: number;
  takes_entropy: boolean;
  commitments: string[];
  entropy: GivenEntropy[];
  secrets: string[];
}
export interface GivenEntropy {
  entrant: number;
  value: string;
}
