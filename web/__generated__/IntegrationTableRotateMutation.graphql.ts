/**
 * @generated SignedSource<<160a384f32aa2bc2102151edc97ff64f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type IntegrationSecretRotateInput = {
  id: string;
};
export type IntegrationTableRotateMutation$variables = {
  input: IntegrationSecretRotateInput;
};
export type IntegrationTableRotateMutation$data = {
  readonly integrationSecretRotate: {
    readonly signingSecret: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type IntegrationTableRotateMutation = {
  response: IntegrationTableRotateMutation$data;
  variables: IntegrationTableRotateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "IntegrationSecretPayload",
    "kind": "LinkedField",
    "name": "integrationSecretRotate",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "signingSecret",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "IntegrationTableRotateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "IntegrationTableRotateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "94b2bac88b18fbb7508c0da22aad0a83",
    "id": null,
    "metadata": {},
    "name": "IntegrationTableRotateMutation",
    "operationKind": "mutation",
    "text": "mutation IntegrationTableRotateMutation(\n  $input: IntegrationSecretRotateInput!\n) {\n  integrationSecretRotate(input: $input) {\n    signingSecret\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "3b2f12d0c4b0687af481e8fe7bfe031c";

export default node;
