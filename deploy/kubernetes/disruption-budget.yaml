apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bgrules
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: bgrules
