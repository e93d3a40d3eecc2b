import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import type { Transfer } from "./transfer.ts";

interface ImportProps {
  transfer: Transfer;
  look?: string;
  /** Of the file chooser. */
  id?: string;
  children: ComponentChildren;
}

export function ImportButton({ transfer, look, id, children }: ImportProps): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await transfer.import(file);
    input.value = ""; // So that the same file can be picked again.
  }
  return (
    <>
      <Button look={look} onClick={() => chooser.current?.click()}>{children}</Button>
      <input
        ref={chooser}
        id={id}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

export function ReportLine({ transfer }: { transfer: Transfer }): VNode {
  const report = transfer.report.value;
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (report) line.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  return (
    <p ref={line} id="report" class={classes(report && !report.isDone && "refusal")} role="status">{report?.text}</p>
  );
}
