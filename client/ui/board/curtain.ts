import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../hooks.ts";

/** As long as the pins take to land, the caps to come off and the row to glow, in `ending.css`. */
const ENDING_TIME = 1700;

/** False while a game's end is still being shown on its board, so that nothing draws the eye away. */
export function useCurtain(game: object, hasJustEnded: boolean): boolean {
  const [shown, setShown] = useState<object | null>(null);
  const isShowing = hasJustEnded && shown !== game && !prefersStillness();
  useEffect(() => {
    if (!isShowing) return;
    const timer = setTimeout(() => setShown(game), ENDING_TIME);
    return () => clearTimeout(timer);
  }, [game, isShowing]);
  return !isShowing;
}
