/** Runs before the first paint, so that neither the wrong theme nor the wrong language flashes. It must stay tiny. */

function chosen(name: "theme" | "language"): string {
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
  if (theme) root.dataset.theme = theme;
  const isBare = document.querySelector("link[hreflang]") && !languages.includes(pathname.split("/")[1]);
  if (isBare && languages.includes(language) && language !== root.lang) {
    root.hidden = true;
    location.replace(`/${language}${pathname}${search}${hash}`);
  }
}
