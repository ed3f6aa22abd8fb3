/**
 * @generated SignedSource<<92abf85d722bb962cbb9a24b4e683e9d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type Accreditation = "CYBER_ESSENTIALS" | "GDPR" | "ISO_27001" | "ISO_9001" | "PCI_DSS" | "SOC_2";
export type SupplierAccreditInput = {
  accreditation: Accreditation;
  evidence?: AccreditationEvidence | null | undefined;
  id: string;
};
export type AccreditationEvidence = {
  expiresOn: string;
  url: string;
};
export type SupplierScreenAccreditMutation$variables = {
  input: SupplierAccreditInput;
};
export type SupplierScreenAccreditMutation$data = {
  readonly supplierAccredit: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type SupplierScreenAccreditMutation = {
  response: SupplierScreenAccreditMutation$data;
  variables: SupplierScreenAccreditMutation$variables;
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
    "concreteType": "SupplierPayload",
    "kind": "LinkedField",
    "name": "supplierAccredit",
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
    "name": "SupplierScreenAccreditMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SupplierScreenAccreditMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "cc73b05046238d65b9f2113edb86041d",
    "id": null,
    "metadata": {},
    "name": "SupplierScreenAccreditMutation",
    "operationKind": "mutation",
    "text": "mutation SupplierScreenAccreditMutation(\n  $input: SupplierAccreditInput!\n) {\n  supplierAccredit(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "05868b17d545f8bc5c65164ee254b39e";

export default node;
