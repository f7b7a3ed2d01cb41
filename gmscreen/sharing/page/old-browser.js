// Says why the page has not started. It is written for any browser at all.

window.onload = function () {
  // BigInt came with Chromium 67 and Safari 14, and the pages cannot be unsealed without it.
  var isOld = typeof BigInt !== "function";
  if (isOld || document.documentElement.className.indexOf("started") < 0) {
    document.getElementById("link").firstChild.nodeValue = isOld
      ? "This browser is too old for this page. It needs Chrome 68, Safari 14, or a later one."
      : "This page did not load whole. Load it again.";
  }
};
