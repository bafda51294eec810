apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: texminer-broker
spec:
  secretTargetRef:
    - { parameter: host, name: texminer-broker, key: url }
---
# Names each worker, for Prometheus to scrape.
apiVersion: v1
kind: Service
metadata:
  name: texminer-metrics
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app: texminer }
  ports:
    - { name: metrics, port: 9464 }
