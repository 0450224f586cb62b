// Swagger UI for the contract. `validatorUrl: null` keeps it from calling a public validator.

SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  showExtensions: true,
  tryItOutEnabled: true,
  validatorUrl: null,
});
