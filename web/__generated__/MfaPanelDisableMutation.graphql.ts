/**
 * @generated SignedSource<<8e71193abc6221641f2f60f043cae1bc>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type MfaPanelDisableMutation$variables = Record<PropertyKey, never>;
export type MfaPanelDisableMutation$data = {
  readonly mfaDisable: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly viewer: {
      readonly isMfaEnabled: boolean;
    } | null | undefined;
  };
};
export type MfaPanelDisableMutation = {
  response: MfaPanelDisableMutation$data;
  variables: MfaPanelDisableMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isMfaEnabled",
  "storageKey": null
},
v1 = {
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
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "MfaPanelDisableMutation",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "ViewerUpdatePayload",
        "kind": "LinkedField",
        "name": "mfaDisable",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v0/*:: as any*/)
            ],
            "storageKey": null
          },
          (v1/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "MfaPanelDisableMutation",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "ViewerUpdatePayload",
        "kind": "LinkedField",
        "name": "mfaDisable",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v0/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v1/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "d9c23a34942d8ed3ec9ad9798641e3ff",
    "id": null,
    "metadata": {},
    "name": "MfaPanelDisableMutation",
    "operationKind": "mutation",
    "text": "mutation MfaPanelDisableMutation {\n  mfaDisable {\n    viewer {\n      isMfaEnabled\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "da857dafa1a3327fdcd3734316ce1dfb";

export default node;
