# openapi-generator-cli generate -i openapi.yaml -c go.yaml -o bgrules
generatorName: go
additionalProperties:
  packageName: bgrules
  enumClassPrefix: true # Two enums both have a gammon.
  useOneOfDiscriminatorLookup: true # An action is told by its type.
  disallowAdditionalPropertiesIfNotPresent: false # Later releases add fields to answers.
globalProperties: {apiTests: "false", modelTests: "false"}
