// Swagger UI's bundle defines this global. With no validator, it asks nothing of any other site.
Reflect.get(globalThis, "SwaggerUIBundle")({ url: "/openapi.json", dom_id: "#swagger", validatorUrl: null });

// Its headings skip from the first level to the third, which screen readers take for a gap.
new MutationObserver(() => {
  for (const heading of document.querySelectorAll("h3.opblock-tag, .models h4")) heading.ariaLevel = "2";
}).observe(document.body, { childList: true, subtree: true });
