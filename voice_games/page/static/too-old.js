// Shows a warning in browsers that can't run the page, so it must use only very old JavaScript.
// It tests for `aspect-ratio`, which came with Safari 15 and Chromium 88.
if (!("aspectRatio" in document.body.style)) {
  document.body.textContent =
    "This browser is too old for the page. It needs Safari 15, Chrome 88 or newer. " +
    "The games go on by voice.";
}
