import type { VNode } from "preact";
import { PERFECT_SKILL } from "../model/skill.ts";
import { _, figure } from "../platform/text.ts";
import { Filled } from "./controls.tsx";
import { classes } from "./hooks.ts";

/** Skill on its scale. Null leaves the scale empty, until the coach has answered. */
export function SkillMeter({ skill }: { skill: number | null }): VNode {
  return (
    <div class={classes("skill", skill === null && "unknown")} style={{ "--share": (skill ?? 0) / PERFECT_SKILL }}>
      <p>
        <Filled sentence={_("Skill {skill}")} at="skill">
          <b>{skill === null ? "…" : figure(skill)}</b>
        </Filled>
      </p>
      <span class="meter" />
      <p class="scale">
        <span>{figure(0)}</span> <span>{_("100 is perfect")}</span>
      </p>
    </div>
  );
}
