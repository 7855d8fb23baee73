/** The script of `nqueens.html`. The Share dialog marks the copy in a SCORM package with `data-scorm`. */

if (document.querySelector("n-queens[data-scorm]")) import(/* webpackMode: "eager" */ "./scorm.js");
else import(/* webpackMode: "eager" */ "./page.js");
