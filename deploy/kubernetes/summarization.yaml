apiVersion: apps/v1
kind: Deployment
metadata:
  name: texminer-summarization
spec:
  selector:
    matchLabels: { app: texminer, agent: summarization }
  template:
    metadata:
      labels: { app: texminer, agent: summarization }
    spec:
      containers:
        - name: agent
          image: texminer
          args: [agent, summarization, --metrics-host=0.0.0.0, --metrics-port=9464]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: texminer-summarization
spec:
  scaleTargetRef: { name: texminer-summarization }
  minReplicaCount: 1 # someone must be there for requests
  maxReplicaCount: 20
  triggers:
    - type: rabbitmq
      metadata: { protocol: amqp, queueName: texminer.summarization, mode: QueueLength, value: "200" }
      authenticationRef: { name: texminer-broker }
