// Runs before the first paint, so that a chosen theme never flashes. `core/chrome.js` takes over from there.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("pegwise.theme") ?? "").value;
} catch {
  // No choice is stored, so the device's theme applies.
}
