/**
 * @generated SignedSource<<3ecb3138e3366b1afca9240a79098f14>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type DomainsScreenPrimaryMutation$variables = {
  id: string;
};
export type DomainsScreenPrimaryMutation$data = {
  readonly scopeDomainMakePrimary: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type DomainsScreenPrimaryMutation = {
  response: DomainsScreenPrimaryMutation$data;
  variables: DomainsScreenPrimaryMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "id",
            "variableName": "id"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "ScopeDomainPayload",
    "kind": "LinkedField",
    "name": "scopeDomainMakePrimary",
    "plural": false,
    "selections": [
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
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "DomainsScreenPrimaryMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "DomainsScreenPrimaryMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "e2315fc488448e39747dfe8360ad7c6b",
    "id": null,
    "metadata": {},
    "name": "DomainsScreenPrimaryMutation",
    "operationKind": "mutation",
    "text": "mutation DomainsScreenPrimaryMutation(\n  $id: ID!\n) {\n  scopeDomainMakePrimary(input: {id: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "49894b9158b21e63b26e95957bb090ed";

export default node;
