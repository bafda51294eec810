apiVersion: apps/v1
kind: Deployment
metadata:
  name: texminer-reading
spec:
  selector:
    matchLabels: { app: texminer, agent: reading }
  template:
    metadata:
      labels: { app: texminer, agent: reading }
    spec:
      containers:
        - name: agent
          image: texminer
          args: [agent, reading, --metrics-host=0.0.0.0, --metrics-port=9464]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: texminer-reading
spec:
  scaleTargetRef: { name: texminer-reading }
  minReplicaCount: 1 # someone must be there for requests
  maxReplicaCount: 20
  triggers:
    - type: rabbitmq
      metadata: { protocol: amqp, queueName: texminer.ingest, mode: QueueLength, value: "200" }
      authenticationRef: { name: texminer-broker }
