declare const VERSION: string;
declare const ASSETS: string[];
declare const PAGES: string[];
declare const ALONE: boolean;
