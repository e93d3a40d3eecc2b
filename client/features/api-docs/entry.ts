/** The API's description, in Swagger UI. */

/** Swagger UI's own bundle defines it. */
declare function SwaggerUIBundle(options: object): void;

/** Its headings skip from the first level to the third, which screen readers take for a gap. */
function mendHeadings(): void {
  for (const heading of document.querySelectorAll("h3.opblock-tag, .models h4")) heading.ariaLevel = "2";
}

export function start(): void {
  // With no validator, it asks nothing of any other site.
  SwaggerUIBundle({ url: "/openapi.json", dom_id: "#swagger", validatorUrl: null });
  new MutationObserver(mendHeadings).observe(document.body, { childList: true, subtree: true });
}
