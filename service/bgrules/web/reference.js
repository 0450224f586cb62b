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

/** JSON is printed with one number a line, which makes a board a page long. */
const withFlatArrays = (json) =>
  typeof json !== "string"
    ? json
    : json.replace(
        /\[\n(?: *(?:-?\d+|"[\w-]*"),?\n)+ *\]/g,
        (array) => `[${array.slice(1, -1).trim().replace(/\n */g, " ")}]`,
      );

const flatArrays = () => ({
  afterLoad({ fn }) {
    const sample = fn.getSampleSchema;
    this.fn.getSampleSchema = (...given) => withFlatArrays(sample(...given));
  },
  wrapComponents: {
    HighlightCode:
      (Original, { React }) =>
      ({ children, ...props }) =>
        React.createElement(Original, props, withFlatArrays(children)),
  },
});

/** The editor of a request shows an example that is text as it stands. */
function withRequestsAsText(contract) {
  const operations = Object.values(contract.paths).flatMap(Object.values);
  const media = operations.flatMap((operation) => Object.values(operation.requestBody?.content ?? {}));
  for (const example of media.flatMap(({ examples = {} }) => Object.values(examples))) {
    example.value = withFlatArrays(JSON.stringify(example.value, null, 2));
  }
  return contract;
}

SwaggerUIBundle({
  spec: withRequestsAsText(await (await fetch("openapi.json")).json()),
  dom_id: "#reference",
  deepLinking: true,
  showExtensions: true,
  tryItOutEnabled: true,
  validatorUrl: null,
  plugins: [svgAsPicture, flatArrays],
});
