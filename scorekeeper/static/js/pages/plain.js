/** A page with no script of its own. */

import "../sync/site.js";
import "../ui/page.js";
