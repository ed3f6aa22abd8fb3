/**
 * @generated SignedSource<<704bd47a1af5635ef5182e2e4d29906c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AlertRuleKind = "ASSIGNED" | "COMMENTED" | "ESCALATED" | "NEW" | "OVERDUE" | "REOPENED" | "SUPPLIER_DOWNGRADED" | "TAKEDOWN_MOVED";
export type IntegrationDeliveryStatus = "DELIVERED" | "DROPPED" | "FAILED" | "QUEUED";
import type { FragmentRefs } from "relay-runtime";
export type DeliveryLog_deliveries$data = {
  readonly nodes: ReadonlyArray<{
    readonly about: {
      readonly name: string;
    } | null | undefined;
    readonly alertCount: number;
    readonly attempts: ReadonlyArray<{
      readonly at: string;
      readonly note: string;
    }>;
    readonly createdAt: string;
    readonly id: string;
    readonly integration: {
      readonly name: string;
    } | null | undefined;
    readonly isTest: boolean;
    readonly kind: AlertRuleKind | null | undefined;
    readonly nextAttemptAt: string | null | undefined;
    readonly status: IntegrationDeliveryStatus;
    readonly subject: string | null | undefined;
    readonly uuid: string;
  }>;
  readonly pageInfo: {
    readonly currentPage: number;
    readonly lastPage: number;
  };
  readonly totalCount: number;
  readonly " $fragmentType": "DeliveryLog_deliveries";
};
export type DeliveryLog_deliveries$key = {
  readonly " $data"?: DeliveryLog_deliveries$data;
  readonly " $fragmentSpreads": FragmentRefs<"DeliveryLog_deliveries">;
};

const node: ReaderFragment = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "name",
    "storageKey": null
  }
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "DeliveryLog_deliveries",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "PageInfo",
      "kind": "LinkedField",
      "name": "pageInfo",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "currentPage",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "lastPage",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "IntegrationDelivery",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "id",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "kind",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isTest",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "subject",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "alertCount",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "status",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "nextAttemptAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "createdAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "IntegrationAttempt",
          "kind": "LinkedField",
          "name": "attempts",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "at",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "note",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Integration",
          "kind": "LinkedField",
          "name": "integration",
          "plural": false,
          "selections": (v0/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Company",
          "kind": "LinkedField",
          "name": "about",
          "plural": false,
          "selections": (v0/*:: as any*/),
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "IntegrationDeliveryConnection",
  "abstractKey": null
};
})();

(node as any).hash = "bfcdabb64f8d324621d7334dfcb78169";

export default node;
