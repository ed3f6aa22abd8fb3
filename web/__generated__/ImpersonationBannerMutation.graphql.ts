/**
 * @generated SignedSource<<20c3c20fd8db67102a085d68dff4f98d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ImpersonationBannerMutation$variables = Record<PropertyKey, never>;
export type ImpersonationBannerMutation$data = {
  readonly impersonationStop: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ImpersonationBannerMutation = {
  response: ImpersonationBannerMutation$data;
  variables: ImpersonationBannerMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "ViewerUpdatePayload",
    "kind": "LinkedField",
    "name": "impersonationStop",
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
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "ImpersonationBannerMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "ImpersonationBannerMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "4817722e7720df9a450ac0bd23c242a0",
    "id": null,
    "metadata": {},
    "name": "ImpersonationBannerMutation",
    "operationKind": "mutation",
    "text": "mutation ImpersonationBannerMutation {\n  impersonationStop {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "d61f9ea4b3e4e6f4e8bec7a25020043d";

export default node;
