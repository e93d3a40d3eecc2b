/** Whether the player's skill is growing, and which techniques they miss. */

import { barChart, lineChart } from "../core/charts.js";
import { h, linkButton } from "../core/dom.js";
import { facts, lessonOf } from "../core/page.js";
import { skillOf } from "../core/records.js";
import { _, ngettext } from "../core/text.js";

/** @import { GameRecord } from "../core/types.js" */

const FEWEST_GAMES = 4;
const RECENT_GAMES = 20;
const MOST_POINTS = 40;
const NOTABLE_CHANGE = 2;
const MISSES_SHOWN = 4;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** On a shared device, two players' games may be anyone's. @param {GameRecord} record */
export const isOwn = ({ mode }) => facts.modes[mode].play !== "two-players";

/** @param {GameRecord[]} finished oldest first */
export function trend(finished) {
  const skills = finished.flatMap((record) => (isOwn(record) && record.difficulty !== "easy" && skillOf(record)) || []);
  if (skills.length < FEWEST_GAMES) {
    const needed = ngettext(
      "Finish {count} more game without help, and not on easy, to see how your skill is changing.",
      "Finish {count} more games without help, and not on easy, to see how your skill is changing.",
      FEWEST_GAMES - skills.length,
    );
    return [h("p", {}, needed)];
  }
  const span = Math.min(RECENT_GAMES, Math.floor(skills.length / 2));
  const recent = Math.round(mean(skills.slice(-span))), earlier = Math.round(mean(skills.slice(-2 * span, -span)));
  const verdict = Math.abs(recent - earlier) < NOTABLE_CHANGE
    ? _("Your skill is holding steady.")
    : recent > earlier
    ? _("Your skill is growing.")
    : _("Your skill has dipped a little lately.");
  const figures = _("It is {recent} over your last {span} games, against {earlier} in the {span} before.", {
    recent,
    earlier,
    span,
  });
  const each = Math.ceil(skills.length / MOST_POINTS);
  const points = Array.from(
    { length: Math.ceil(skills.length / each) },
    (_item, i) => mean(skills.slice(i * each, (i + 1) * each)),
  );
  return [
    h("p", {}, h("b", {}, verdict), ` ${figures}`),
    lineChart(_("Skill, game by game"), points, 100),
    h("p", { class: "quiet" }, _("Skill leaves luck out, and perfect play has 100. Practice counts too.")),
  ];
}

/** @param {GameRecord[]} finished */
export function misses(finished) {
  /** @type {Map<string, number>} */
  const times = new Map(), own = finished.filter(isOwn);
  for (const name of own.flatMap((record) => record.review?.missed ?? [])) {
    if (Object.hasOwn(facts.techniques, name)) times.set(name, (times.get(name) ?? 0) + 1);
  }
  const bars = [...times].sort(([, a], [, b]) => b - a).slice(0, MISSES_SHOWN)
    .map(([name, value]) => ({ label: h("a", { href: lessonOf(name) }, facts.techniques[name].title), value }));
  return [
    bars.length > 0 && barChart(_("Techniques most often missed"), bars),
    own.some((record) => record.review?.costly?.length) &&
    linkButton(_("Train on your costly moves"), "/puzzles/yours"),
  ];
}
