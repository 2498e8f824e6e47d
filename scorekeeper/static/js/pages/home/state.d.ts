interface HomeState extends PageState {
  /** The newest games of the phone, once read, and of the notebook. */
  phone: Listed[] | null;
  notebook: Listed[];
  counts: Counts;
  /** Whether each game shows its button for removal. */
  removing: boolean;
  dialog: string | null;
  /** The game whose removal is being confirmed. */
  leaving: Listed | null;
  /** The text typed or pasted as a link. */
  link: string;
  /** The phone's games as a file, once made. */
  file?: File;
  /** Whether the user has been asked to keep their games safe. */
  asked?: boolean;
  shouldInstall?: boolean;
  problem: string;
  done: string;
}
