# openapi-generator-cli generate -i openapi.yaml -c java.yaml -o bgrules
generatorName: java
additionalProperties:
  library: native
  invokerPackage: bgrules
  apiPackage: bgrules.api
  modelPackage: bgrules.model
  useJakartaEe: true
  openApiNullable: false
  containerDefaultToNull: true # A list that is left out must not be sent as an empty one.
  useOneOfDiscriminatorLookup: true # An action is told by its type.
# A move may be a list of steps, and the generator would write List<StepInput>.class for that.
schemaMappings: {StepsInput: List}
globalProperties: {apiTests: "false", modelTests: "false"}
