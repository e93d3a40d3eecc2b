// Swagger UI's bundle defines this global. With no validator, it asks nothing of any other site.
Reflect.get(globalThis, "SwaggerUIBundle")({ url: "/openapi.json", dom_id: "#swagger", validatorUrl: null });
