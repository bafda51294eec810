# Needs KEDA, a broker with the settings of ../rabbitmq, and your image named below.
#   kubectl create secret generic texminer-broker --from-file=url=broker-url.txt
#   kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [shared.yaml, reading.yaml, disambiguation.yaml, summarization.yaml, retrieval.yaml]
patches:
  - path: agent-pod.yaml
    target: { kind: Deployment|StatefulSet }
images:
  - { name: texminer, newName: texminer, newTag: local }
