# What the four agents' pods have in common. kustomization.yaml lays it over each.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      terminationGracePeriodSeconds: 600 # three tries at the default time_limit
      automountServiceAccountToken: false
      enableServiceLinks: false # they would add TEXMINER_* variables
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: agent
          env:
            - name: TEXMINER_BROKER
              valueFrom:
                secretKeyRef: { name: texminer-broker, key: url }
          ports:
            - { name: metrics, containerPort: 9464 }
          readinessProbe:
            httpGet: { path: /health, port: metrics }
          # Not /health: restarting an agent does not bring a broker back.
          livenessProbe:
            httpGet: { path: /metrics, port: metrics }
            initialDelaySeconds: 30
            timeoutSeconds: 10
          resources:
            requests: { cpu: "1", memory: 500Mi }
            # Two handlers at memory_limit, and the worker. Below that, the kernel kills all three.
            limits: { memory: 10Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
