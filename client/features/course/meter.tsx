import type { VNode } from "preact";
import { _ } from "../../platform/text.ts";
import type { Progress } from "./progress.ts";

export function CourseMeter({ progress: { done, chapters } }: { progress: Progress }): VNode {
  return (
    <p class="course-meter">
      {_("{done} of {count} done", { done, count: chapters.length })}
      <span class="meter" style={{ "--share": done / chapters.length }} />
    </p>
  );
}
