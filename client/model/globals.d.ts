/** All that the model may use beyond the language itself. It is checked without the browser's types. */

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };
