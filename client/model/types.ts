/** The shapes that the server defines. `make` generates them from its OpenAPI description. */

import type { components } from "../generated/api.d.ts";

export type Schemas = components["schemas"];

/** A field with a default is optional in the description, but an answer always has it. */
export type Complete<T> = T extends object ? { [Field in keyof T]-?: Complete<T[Field]> } : T;

export type Facts = Complete<Schemas["Facts"]>;
export type Rules = Facts["rules"][string];
export type Mode = Facts["modes"][string];
export type Pattern = Rules["secrets"];

export type Clue = Schemas["Clue"];
export type Reply = Omit<Clue, "guess">;
export type Turn = Schemas["Turn"];
export type Mark = NonNullable<Clue["marks"]>[number];
export type Pin = Schemas["Score"]["pins"][number];
export type Difficulty = NonNullable<Schemas["PlayBody"]["difficulty"]>;
export type GameView = Omit<Schemas["GameView"], "date">;
export type Status = GameView["status"];
export type Days = Schemas["Days"];

export type Step = Complete<Schemas["Step"]>;
export type Line = Step["lines"][number];
export type Parts = Line["parts"];
export type Advice = Complete<Schemas["Advice"]>;
export type Fact = Step["facts"][number];
export type Explanation = Complete<Schemas["Explanation"]>;
export type Puzzle = Complete<Schemas["Puzzle"]>;
export type Review = Complete<Schemas["Review"]>;
export type ReviewTurn = Review["turns"][number];
export type Suggestion = Complete<Schemas["Suggestion"]>;
export type Split = Schemas["Split"];
export type Suspect = Schemas["Suspect"];
export type Offer = Schemas["Offer"];
export type Letter = Complete<Schemas["OpenedLetter"]>;
export type Standing = Schemas["Standing"];

/** Like `Math.random`. */
export type Random = () => number;
