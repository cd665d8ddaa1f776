# Hosted and local models in one table: bench-prompt tea-garden --models examples/models/models.yaml
models:
  # On OpenRouter, which lists the price.
  - example/steady
  - model: example/steady
    effort: high
    label: Steady (high)

  # At its maker's own endpoint. Prices are US dollars a million tokens.
  - model: swift-2
    label: Swift 2
    maker: Example Labs
    baseUrl: https://api.example.com/v1
    apiKeyEnv: EXAMPLE_API_KEY
    price: { input: 0.5, output: 2 }

  # On this machine, with no key.
  - model: pocket:8b
    baseUrl: http://localhost:11434/v1
    agentModel: ollama/pocket:8b
    price: free
