/* global showMarks */
"use strict";

// This comes after the Back button too, when the page is not loaded again.
addEventListener("pageshow", showMarks);
