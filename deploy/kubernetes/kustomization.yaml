apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  # Add newName, with the place to which you pushed the image.
  - name: bgrules
    newTag: 3.1.0
