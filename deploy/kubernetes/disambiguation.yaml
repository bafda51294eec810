apiVersion: apps/v1
kind: Deployment
metadata:
  name: texminer-disambiguation
spec:
  selector:
    matchLabels: { app: texminer, agent: disambiguation }
  template:
    metadata:
      labels: { app: texminer, agent: disambiguation }
    spec:
      containers:
        - name: agent
          image: texminer
          args: [agent, disambiguation, --metrics-host=0.0.0.0, --metrics-port=9464]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: texminer-disambiguation
spec:
  scaleTargetRef: { name: texminer-disambiguation }
  minReplicaCount: 1 # someone must be there for requests
  maxReplicaCount: 20
  triggers:
    - type: rabbitmq
      metadata: { protocol: amqp, queueName: texminer.disambiguation, mode: QueueLength, value: "200" }
      authenticationRef: { name: texminer-broker }
