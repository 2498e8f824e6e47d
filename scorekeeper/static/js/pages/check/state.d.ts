interface CheckState extends PageState {
  /** The sheet in hand, which outlives the page. Until there is one, only the set-up is shown. */
  work: Checking;
  /** What the last change of the whole sheet replaced. */
  previous: Checking | null;
  /** Whether the set-up form is on show: for a new sheet, or for the one in hand. */
  settingUp: false | "new" | "same";
  /** The set-up form, and the usual rules. */
  values: FormValues;
  rules: Rules;
  report: CheckReport | null;
  /** The question that the user could not answer. */
  unknown: string;
  /** Who bids first in the next round, once the user has said. */
  first: string;
  /** Whether the keyboard's last key was a bid. */
  afterBid: boolean;
  /** Whether a photo is being read. */
  waiting: boolean;
  /** A doubtful cell's number in the making. */
  spelled: string | null;
  /** Why the names typed under a photo will not do. */
  misnamed: string;
  /** The sheet that `report` is about. */
  reported?: WrittenSheet;
  problem: Problem | null;
}

/** A part of a photo: a cell, a player's two cells, or with no seat a whole row. */
interface Place {
  row: number;
  seat: number | null;
  field?: "bids" | "totals";
}

interface Mark {
  place: Place;
  kind: "cell" | "fault" | "suspect";
  label?: string;
}
