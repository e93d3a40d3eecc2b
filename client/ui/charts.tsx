/** Figures, tables and charts. Each chart gives its figures as text too. */

import type { ComponentChildren, VNode } from "preact";
import { _, figure } from "../platform/text.ts";
import { classes } from "./hooks.ts";

/** Null is shown as a dash. */
export type Value = number | string | null;

function shown(value: Value): string {
  return typeof value === "number" ? figure(value) : value ?? "–";
}

const FIGURES_IN_A_ROW = 4;

export function FigureRow({ figures }: { figures: [name: string, value: Value][] }): VNode {
  return (
    <dl class={classes("figures", figures.length > FIGURES_IN_A_ROW && "many")}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{shown(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface DataTableProps {
  caption?: string;
  /** The first is over the rows' names, and may be "". */
  columns: string[];
  rows: [name: string, ...values: Value[]][];
}

export function DataTable({ caption, columns, rows }: DataTableProps): VNode | null {
  if (!rows.length) return null;
  return (
    <table class="data">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>{columns.map((name) => name ? <th key={name} scope="col">{name}</th> : <td key="" />)}</tr>
      </thead>
      <tbody>
        {rows.map(([name, ...values]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {values.map((value, column) => <td key={column}>{shown(value)}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export interface Bar {
  label: ComponentChildren;
  value: number;
  /** It marks the bar out. */
  note?: string | false;
}

interface ChartProps {
  title: string;
  bars: Bar[];
}

export function BarChart({ title, bars, scale = Number }: ChartProps & { scale?: (value: number) => number }): VNode {
  const longest = Math.max(...bars.map(({ value }) => scale(value))) || 1;
  return (
    <figure class="bars">
      <figcaption>{title}</figcaption>
      <ul>
        {bars.map(({ label, value, note }, index) => (
          <li key={index} class={classes(note && "noted")}>
            <span>{label}</span>
            <span class="track">
              <span class="bar" style={{ "--share": scale(value) / longest }} />
              <span class="amount">{figure(value)}{note && ` ${note}`}</span>
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

export function ColumnChart({ title, bars }: ChartProps): VNode {
  const tallest = Math.max(...bars.map(({ value }) => value));
  return (
    <figure class="columns">
      <figcaption>{title}</figcaption>
      <ul>
        {bars.map(({ label, value, note }, index) => (
          <li key={index} class={classes(note && "noted")}>
            <b>{label}</b>
            <span class="bar" style={{ "--share": value / tallest }} />
            <span class={value ? "amount" : "unseen"}>{figure(value)}</span>
            {note && <span class="unseen">{note}</span>}
          </li>
        ))}
      </ul>
    </figure>
  );
}

const PLOT = { left: 30, right: 312, top: 10, bottom: 110, inset: 6, labels: 126 };

function GridLine({ y, value }: { y: number; value: number }): VNode {
  return (
    <>
      <line x1={PLOT.left} x2={PLOT.right} y1={y} y2={y} />
      <text x={PLOT.left - 5} y={y} dy={4} text-anchor="end">{figure(value)}</text>
    </>
  );
}

/** A line through values up to `most`, oldest on the left. */
export function LineChart({ title, values, most }: { title: string; values: number[]; most: number }): VNode {
  const least = Math.min(Math.floor(Math.min(...values) / 10) * 10, most - 10);
  const step = (PLOT.right - PLOT.left - PLOT.inset) / Math.max(values.length - 1, 1);
  const heightOf = (value: number) => (PLOT.bottom - PLOT.top) * (value - least) / (most - least);
  const points = values.map((value, index) => [PLOT.left + PLOT.inset + step * index, PLOT.bottom - heightOf(value)]);
  return (
    <svg class="line-chart" viewBox="0 0 320 130" role="img" aria-label={title}>
      <GridLine y={PLOT.top} value={most} />
      <GridLine y={PLOT.bottom} value={least} />
      <text x={PLOT.left} y={PLOT.labels}>{_("earlier")}</text>
      <text x={PLOT.right} y={PLOT.labels} text-anchor="end">{_("latest")}</text>
      <polyline points={points.join(" ")} />
      {points.map(([x, y]) => <circle key={x} cx={x} cy={y} r={2.5} />)}
    </svg>
  );
}
