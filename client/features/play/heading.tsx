import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { App } from "../../platform/app.ts";
import { _, notes } from "../../platform/text.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ServerText, Slot } from "../../ui/frame.tsx";
import { Menu, MenuItem, MenuLink } from "../../ui/menu.tsx";
import { SettingsDialog } from "../shell/settings.tsx";
import type { Table } from "./table.ts";

interface HeadingProps {
  app: App;
  subtitle: string;
  /** The game on the board, which adds to the subtitle and the menu. */
  table?: Table | null;
  chip?: ComponentChildren;
  /** The name of the server's text on how to play. */
  how?: string;
  /** The page's own items, at the top of the menu. */
  children?: ComponentChildren;
}

function GiveUp({ table }: { table: Table }): VNode | null {
  const { config: { givingUp }, hasEnded, record } = table;
  if (!givingUp || hasEnded || record.resigned) return null;
  return <MenuItem icon="flag" onClick={() => table.giveUp()}>{givingUp.tool}</MenuItem>;
}

/** A game page's part of the header. */
export function Heading({ app, subtitle, table, chip, how = "how", children }: HeadingProps): VNode {
  const [dialog, setDialog] = useState<"how" | "settings" | null>(null);
  const close = () => setDialog(null);
  return (
    <>
      <Slot name="subtitle">{notes(table?.config.label(table.record), subtitle)}</Slot>
      <Slot name="tools">
        {chip}
        <Menu>
          {children}
          {table && <GiveUp table={table} />}
          <MenuItem icon="help" onClick={() => setDialog("how")}>{_("How to play")}</MenuItem>
          <MenuLink icon="stats" href="/stats">{_("Stats")}</MenuLink>
          <MenuItem icon="settings" onClick={() => setDialog("settings")}>{_("Settings")}</MenuItem>
        </Menu>
      </Slot>
      {dialog === "how" && (
        <Dialog id="how" title={_("How to play")} onClose={close}>
          <ServerText name={how} look="stack" />
        </Dialog>
      )}
      {dialog === "settings" && <SettingsDialog app={app} onClose={close} />}
    </>
  );
}
