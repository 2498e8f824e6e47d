interface CheckState extends PageState {
  /** The sheet in hand, which outlives the page. Until there is one, only the set-up is shown. */
  work: Checking;
  settingUp: boolean;
  /** The set-up form, and the usual rules. */
  values: FormValues;
  rules: Rules;
  report: CheckReport | null;
  /** A total being typed. */
  typed: string | null;
  /** Whether the keyboard's last key was a bid. */
  afterBid: boolean;
  problem: Problem | null;
}
