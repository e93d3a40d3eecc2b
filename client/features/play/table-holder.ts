import { signal } from "@preact/signals";
import type { GameRecord } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import type { TableConfig } from "./config.ts";
import { Table } from "./table.ts";

/** A page's one table, on which one game follows another. */
export class TableHolder {
  readonly #table = signal<Table | null>(null);

  constructor(private readonly app: App) {}

  get table(): Table | null {
    return this.#table.value;
  }

  open(record: GameRecord, config: TableConfig): Table {
    const left = this.#table.peek();
    left?.close();
    const table = new Table(this.app, record, config);
    // The focus was on the result, which is going.
    if (left?.hasEnded && !table.hasEnded) table.entry.focus.give();
    this.#table.value = table;
    return table;
  }

  close(): void {
    this.#table.peek()?.close();
    this.#table.value = null;
  }
}
