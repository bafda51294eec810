# One replica, always: a StatefulSet never runs two, even during an update.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: texminer-retrieval
spec:
  replicas: 1
  serviceName: texminer-metrics
  selector:
    matchLabels: { app: texminer, agent: retrieval }
  template:
    metadata:
      labels: { app: texminer, agent: retrieval }
    spec:
      containers:
        - name: agent
          image: texminer
          args: [agent, retrieval, --metrics-host=0.0.0.0, --metrics-port=9464]
          volumeMounts:
            - { name: library, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: library }
      spec:
        accessModes: [ReadWriteOnce] # block storage: SQLite is not safe on a network file system
        resources:
          requests: { storage: 100Gi }
