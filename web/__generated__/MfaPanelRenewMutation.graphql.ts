/**
 * @generated SignedSource<<dc55bb4a893b93a846ee8c9d80719ec3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type MfaPanelRenewMutation$variables = Record<PropertyKey, never>;
export type MfaPanelRenewMutation$data = {
  readonly mfaRecoveryCodesRenew: {
    readonly recoveryCodes: ReadonlyArray<string>;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type MfaPanelRenewMutation = {
  response: MfaPanelRenewMutation$data;
  variables: MfaPanelRenewMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "RecoveryCodesPayload",
    "kind": "LinkedField",
    "name": "mfaRecoveryCodesRenew",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "recoveryCodes",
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
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "MfaPanelRenewMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "MfaPanelRenewMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "a263397779f482c9ddfa21a846f7e17c",
    "id": null,
    "metadata": {},
    "name": "MfaPanelRenewMutation",
    "operationKind": "mutation",
    "text": "mutation MfaPanelRenewMutation {\n  mfaRecoveryCodesRenew {\n    recoveryCodes\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "ad64aeb83e4fe618a274b410864e1e50";

export default node;
