apiVersion: v1
kind: Service
metadata:
  name: bgrules
  labels:
    app.kubernetes.io/name: bgrules
spec:
  selector:
    app.kubernetes.io/name: bgrules
  ports:
    - name: http
      port: 80
      targetPort: http
