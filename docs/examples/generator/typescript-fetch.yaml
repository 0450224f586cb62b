# openapi-generator-cli generate -i openapi.yaml -c typescript-fetch.yaml -o bgrules
generatorName: typescript-fetch
