// The types of the app's messages. `cargo xtask messages` writes `Messages` from the English files.

import type { Messages } from "../../generated/messages.js";

export type { Messages };

/** A message shows a person's name, and can choose the variant `[you]` by them. */
export type Person = { name: string; you?: boolean };
export type Shown = string | number | Person;

export type MessageId = keyof Messages;
/** The id of a message that takes no values. */
export type PlainId = { [Id in MessageId]: keyof Messages[Id] extends never ? Id : never }[MessageId];
/** The id of a message that has a `.detail`. */
export type LabelId = Stem<MessageId, "", ".detail">;
/** What stands between `Start` and `End` in each of these ids. */
export type Stem<Id, Start extends string, End extends string = ""> = Id extends `${Start}${infer It}${End}`
  ? It
  : never;

type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
/** The arguments that follow an id. If the id can be one of several, they must suit each of them. */
export type Values<Id extends MessageId> = keyof AllOf<Messages[Id]> extends never ? [] : [AllOf<Messages[Id]>];

/** A code with its values, as Rust sends it, for each message whose id is the prefix and then that code. */
export type Coded<Prefix extends string> = {
  [Id in MessageId]: Id extends `${Prefix}-${infer Code}`
    ? { code: Code } & (keyof Messages[Id] extends never ? { values?: unknown } : { values: Messages[Id] })
    : never;
}[MessageId];

/** A piece of a message, as `src/languages/message.rs` writes it. */
export type Part =
  string | { name: string; number?: Record<string, string>; variants?: Record<string, Part[]>; otherwise?: string };
/** One language's messages, and the English for those that it does not have. */
export type Catalogue = Record<"own" | "english", Record<string, string | Part[]>>;
