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
  problem: Problem | null;
}
