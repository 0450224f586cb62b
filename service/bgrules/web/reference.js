// Swagger UI for the contract. `validatorUrl: null` keeps it from calling a public validator.

/** Swagger UI would show an SVG answer as its source. */
const svgAsPicture = () => ({
  wrapComponents: {
    responseBody:
      (Original, { React }) =>
      (props) =>
        props.contentType?.startsWith("image/svg+xml")
          ? React.createElement("img", {
              className: "picture",
              alt: "The diagram",
              src: `data:image/svg+xml,${encodeURIComponent(props.content)}`,
            })
          : React.createElement(Original, props),
  },
});

SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  showExtensions: true,
  tryItOutEnabled: true,
  validatorUrl: null,
  plugins: [svgAsPicture],
});
