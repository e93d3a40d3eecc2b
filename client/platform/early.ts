/** Runs before the first paint, so that no wrong theme, language or invitation flashes. It must stay tiny. */

function chosen(name: string): string | false {
  try {
    return JSON.parse(localStorage.getItem(`pegwise.${name}`) ?? "").value;
  } catch {
    return ""; // No choice is stored, so the device's applies.
  }
}

export function start(): void {
  const root = document.documentElement;
  const languages = root.dataset.languages?.split(" ") ?? [];
  const { pathname, search, hash } = location;
  const theme = chosen("theme");
  const language = chosen("language");
  // As `isInvited` decides.
  root.classList.toggle("returning", ["invited", "intro-colours", "intro-digits"].map(chosen).includes(false));
  if (theme) root.dataset.theme = theme;
  const isBare = document.querySelector("link[hreflang]") && !languages.includes(pathname.split("/")[1]);
  if (isBare && language && languages.includes(language) && language !== root.lang) {
    root.hidden = true;
    location.replace(`/${language}${pathname}${search}${hash}`);
  }
}
